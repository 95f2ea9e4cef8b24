import { expect, test } from 'vitest';
import type { Person } from '../../../test/open-firm.ts';
import { startPlanning } from '../../../test/planning.ts';
import { reportOf } from '../../../test/reports.ts';
import { tapAs } from '../../../test/taps.ts';
import { workReportKind } from '../../store/records.ts';

const [JUNE, JULY] = ['2026-06-30', '2026-07-01'];

/** It is the evening of 1 July. */
async function startWorking() {
  const firm = await startPlanning({ now: `${JULY}T19:00Z` });
  const job = (typeOfWork: string) => firm.addJob({ typeOfWork, dateWorkCarriedOut: JUNE });
  async function attend(on: any, who: Person, day: string, taps: Record<string, string>) {
    const visit = await firm.admin.create('/api/appUsers', {
      item_id: on.id,
      appuser_id: who.id,
      dateStart: day,
    });
    await tapAs(who, { job: on, visit }, taps);
    return visit;
  }
  return { ...firm, job, attend, report: (name: string) => reportOf(firm.admin, name) };
}

test('a month of mixed work is counted once in each grouping', async () => {
  const { erin, femi, job, attend, report, store } = await startWorking();
  const shared = await job('Install');
  await attend(shared, erin, JUNE, { '08:00': 'on-site', '14:00': 'done' });
  await attend(shared, femi, JUNE, { '08:00': 'on-site', '10:00': 'done' });
  const returnedTo = await job('Repair');
  await attend(returnedTo, erin, JUNE, { '15:00': 'on-site', '15:45': 'needs-return' });
  await attend(returnedTo, femi, JULY, { '09:00': 'on-site', '09:30': 'done' });
  const missed = await job('Service');
  await attend(missed, femi, JUNE, { '11:00': 'no-access' });
  await attend(missed, femi, JULY, { '11:00': 'done' });
  await attend(await job('Repair'), erin, JULY, { '16:00': 'on-the-way' });
  workReportKind.update(store.db, (await job('Other')).id, { status: 'done', importedAsDone: true });

  expect(await report('jobs')).toEqual({
    month: { 'Jun 2026': [2], 'Jul 2026': [2] },
    engineer: { 'Erin Evans': [1], 'Femi Falade': [2], 'No engineer': [1] },
    kind: { Install: [1], Repair: [1], Service: [1], Other: [1] },
  });
  // Minutes, visits timed and visits not timed.
  expect(await report('hours')).toEqual({
    month: { 'Jun 2026': [525, 3, 0], 'Jul 2026': [30, 1, 1] },
    engineer: { 'Erin Evans': [405, 2, 0], 'Femi Falade': [150, 2, 1] },
    kind: { Install: [480, 2, 0], Repair: [75, 2, 0], Service: [null, 0, 1] },
  });
  // The rate, those with no return, and jobs.
  expect(await report('fixes')).toEqual({
    month: { 'Jun 2026': [100, 1, 1], 'Jul 2026': [50, 1, 2] },
    engineer: { 'Erin Evans': [50, 1, 2], 'Femi Falade': [100, 1, 1] },
    kind: { Install: [100, 1, 1], Repair: [0, 0, 1], Service: [100, 1, 1] },
  });
  // No access, visits, and the rate.
  expect(await report('no-access')).toEqual({
    month: { 'Jun 2026': [1, 4, 25], 'Jul 2026': [0, 2, 0] },
    engineer: { 'Erin Evans': [0, 2, 0], 'Femi Falade': [1, 4, 25] },
    kind: { Install: [0, 2, 0], Repair: [0, 2, 0], Service: [1, 2, 50] },
  });
});

test('a corrected status counts as what it became, and a job that is opened again is not done', async () => {
  const { erin, job, attend, report } = await startWorking();
  await attend(await job('Repair'), erin, JUNE, { '09:00': 'needs-return', '09:05': 'done' });
  await attend(await job('Repair'), erin, JUNE, { '10:00': 'no-access', '10:05': 'booked' });
  await attend(await job('Repair'), erin, JUNE, { '11:00': 'done', '11:05': 'on-site' });
  expect((await report('jobs')).kind).toEqual({ Repair: [1] });
  expect((await report('fixes')).month).toEqual({ 'Jun 2026': [100, 1, 1], 'Jul 2026': [null, 0, 0] });
  expect((await report('no-access')).kind).toEqual({ Repair: [0, 1, 0] });
});

test('a setback still counts, once, when its visit is moved, moved back or handed over', async () => {
  const firm = await startWorking();
  const { admin, erin, femi, job, attend, report } = firm;
  const missed = await job('Service');
  const { id } = await attend(missed, erin, JUNE, { '09:00': 'no-access' });
  const moveTo = async (who: Person) => {
    const visit = await firm.visitOf(missed, JUNE);
    return firm.move({ ...visit, appuser_id: who.id, dateStart: JULY, dateEnd: JULY });
  };
  const once = { month: { 'Jun 2026': [1, 1, 100] }, engineer: { 'Erin Evans': [1, 1, 100] } };

  for (const who of [erin, femi]) {
    const moved = await moveTo(who);
    expect(moved.body.visits).toMatchObject([{ id, status: 'booked' }]);
    expect(await report('no-access')).toMatchObject(once);
    expect((await firm.undo(moved)).status).toBe(204);
    expect(await report('no-access')).toMatchObject(once);
  }
  await moveTo(erin);
  await admin.put(`/api/appUsers/${id}`, { appuser_id: femi.id });
  expect(await report('no-access')).toMatchObject(once);
});

test('a job whose one visit was put off for a return was not fixed first time', async () => {
  const { admin, erin, job, attend, report } = await startWorking();
  const { id } = await attend(await job('Repair'), erin, JUNE, { '09:00': 'needs-return' });
  await admin.put(`/api/appUsers/${id}`, { dateStart: JULY, dateEnd: JULY });
  await admin.put(`/api/appUsers/${id}`, { status: 'done' });
  expect((await report('fixes')).engineer).toEqual({ 'Erin Evans': [0, 0, 1] });
});
