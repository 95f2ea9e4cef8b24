import { expect, test } from 'vitest';
import { TODAY } from '../../../test/open-firm.ts';
import { startPlanning } from '../../../test/planning.ts';

const FRIDAY = '2026-07-03';
const onFriday = { dateStart: FRIDAY, dateEnd: FRIDAY };
const essence = (visits: any[]) =>
  visits.map(({ appuser_id, dateStart, slot, durationMinutes, status }) => [
    appuser_id,
    dateStart.slice(0, 10),
    slot,
    durationMinutes,
    status,
  ]);

test('handing over keeps the day, time and length, and warns without refusing', async () => {
  const { erin, femi, book, visitOf, move } = await startPlanning();
  await book(femi, '09:30');
  const visit = await visitOf(await book(erin, '09:00', { durationMinutes: 45 }));
  const { body } = await move({ ...visit, appuser_id: femi.id });
  expect(body.visits).toMatchObject([{ id: visit.id, name: 'Femi Falade', warnings: ['overlap'] }]);
  expect(essence(body.visits)).toEqual([[femi.id, TODAY, '09:00', 45, 'booked']]);
});

test("a job's only visit takes the job and its install date along, and one of two leaves them", async () => {
  const { admin, erin, femi, book, visitOf, move, jobNow } = await startPlanning();
  const job = await book(erin, '', { typeOfWork: 'Install', boilerInstallDate: TODAY });
  const datesOf = async () => {
    const { dateWorkCarriedOut, dateWorkEnd, boilerInstallDate } = await jobNow(job);
    return [dateWorkCarriedOut, dateWorkEnd, boilerInstallDate].map((day) => day.slice(0, 10));
  };
  await move({ ...(await visitOf(job)), ...onFriday });
  expect(await datesOf()).toEqual([FRIDAY, FRIDAY, FRIDAY]);

  await admin.create('/api/appUsers', { item_id: job.id, appuser_id: femi.id });
  await move({ ...(await visitOf(job, FRIDAY)), dateStart: TODAY, dateEnd: TODAY });
  expect(await datesOf()).toEqual([FRIDAY, FRIDAY, FRIDAY]);
  expect((await visitOf(job)).appuser_id).toBe(erin.id);
});

test("on the job's page an only visit takes the job along too, unless it is cut to part of the job", async () => {
  const { admin, erin, book, visitOf, jobNow, visitsNow } = await startPlanning();
  const startAfter = async (query: string, fields: object = {}) => {
    const job = await book(erin, '', fields);
    await admin.put(`/api/appUsers/${(await visitOf(job)).id}${query}`, onFriday);
    expect(await visitsNow(job)).toMatchObject([{ dateStart: expect.stringContaining(FRIDAY) }]);
    return [(await jobNow(job)).dateWorkCarriedOut.slice(0, 10), Boolean((await visitsNow(job))[0].ownDates)];
  };
  expect(await startAfter('?withJob=true')).toEqual([FRIDAY, false]);
  expect(await startAfter('?withJob=true', { dateWorkEnd: FRIDAY })).toEqual([TODAY, true]);
  expect(await startAfter('')).toEqual([TODAY, true]);
});

test('a job moves once both of its engineers have', async () => {
  const { admin, erin, femi, book, schedule, move, jobNow } = await startPlanning();
  const job = await book(erin, '');
  await admin.create('/api/appUsers', { item_id: job.id, appuser_id: femi.id });
  const starts = [];
  for (let moved = 0; moved < 2; moved++) {
    await move({ ...(await schedule()).visits[0], ...onFriday });
    starts.push((await jobNow(job)).dateWorkCarriedOut.slice(0, 10));
  }
  expect(starts).toEqual([TODAY, FRIDAY]);
});

test.each([
  ['that day', {}, TODAY],
  ['a later day', onFriday, '2026-06-30'],
])(
  'cover for the last day of an install, on %s, leaves the days worked with who worked them',
  async (_when, change, jobEnd) => {
    const { admin, erin, femi, book, takeOff, move, undo, visitsNow, jobNow, tray } = await startPlanning();
    const job = await book(erin, '08:00', { day: '2026-06-29', dateWorkEnd: TODAY });
    await takeOff(erin, TODAY, { kind: 'sick' });
    const spans = async () =>
      (await visitsNow(job)).map((each: any) => [
        each.appuser_id,
        each.dateStart.slice(0, 10),
        each.dateEnd.slice(0, 10),
      ]);
    const [{ visit, splitAt, proposed }] = (await admin.get(`/api/schedule/cover?appuser_id=${erin.id}`))
      .body;
    expect((await move({ ...visit, ...proposed, splitAt: '2026-06-29' })).body.errors).toHaveProperty(
      'splitAt',
    );

    const made = await move({ ...visit, ...proposed, splitAt, ...change });
    const day = 'dateStart' in change ? FRIDAY : TODAY;
    expect(await spans()).toEqual([
      [erin.id, '2026-06-29', '2026-06-30'],
      [femi.id, day, day],
    ]);
    expect((await jobNow(job)).dateWorkEnd).toContain(jobEnd);
    expect(await tray()).toMatchObject({ unassigned: [[], 0], stranded: [[], 0] });

    await undo(made);
    expect(await spans()).toEqual([[erin.id, '2026-06-29', TODAY]]);
    expect((await jobNow(job)).dateWorkEnd).toContain(TODAY);
  },
);

test('booking from the tray puts the job on that day, and Undo sends it back', async () => {
  const { erin, addJob, tray, move, undo, jobNow } = await startPlanning();
  const job = await addJob({ typeOfWork: 'Repair' });
  const before = await tray();
  const booked = await move({ ...before.unassigned[0][0], appuser_id: erin.id, ...onFriday, slot: '10:00' });
  expect(essence(booked.body.visits)).toEqual([[erin.id, FRIDAY, '10:00', 90, 'booked']]);
  expect((await jobNow(job)).dateWorkCarriedOut).toContain(FRIDAY);
  expect((await undo(booked)).status).toBe(204);
  expect(await tray()).toEqual(before);
});

test('moves are undone in turn, and no move twice', async () => {
  const { erin, femi, book, visitOf, visitsNow, move, undo, jobNow } = await startPlanning();
  const job = await book(erin, '09:00');
  const first = await move({ ...(await visitOf(job)), appuser_id: femi.id, ...onFriday });
  const second = await move({ ...first.body.visits[0], slot: 'afternoon', durationMinutes: 120 });
  expect((await undo(first)).status).toBe(409);
  expect([(await undo(second)).status, (await undo(first)).status, (await undo(first)).status]).toEqual([
    204, 204, 409,
  ]);
  expect(essence(await visitsNow(job))).toEqual([[erin.id, TODAY, '09:00', 60, 'booked']]);
  expect((await jobNow(job)).dateWorkCarriedOut).toContain(TODAY);
});

test.each(['on-the-way', 'on-site', 'done', 'no-access', 'needs-return'])(
  'undoing the hand-over of a visit that is %s gives back the visit and the job as they were',
  async (status) => {
    const { admin, erin, femi, book, visitOf, visitsNow, move, undo, jobNow } = await startPlanning();
    const job = await book(erin, '09:00');
    await admin.put(`/api/appUsers/${(await visitOf(job)).id}`, { status });
    const stateOf = async () => [essence(await visitsNow(job)), (await jobNow(job)).status];
    const before = await stateOf();
    const handed = await move({ ...(await visitOf(job)), appuser_id: femi.id });
    expect(essence(handed.body.visits)).toEqual([[femi.id, TODAY, '09:00', 60, 'booked']]);
    await undo(handed);
    expect(await stateOf()).toEqual(before);
  },
);

test('a stale move is refused with how the job stands, and none of the moves sent with it is made', async () => {
  const { admin, erin, femi, book, visitOf, move } = await startPlanning();
  const [calm, busy] = [await book(erin, '08:00'), await book(erin, '09:00')];
  const seen = [await visitOf(calm), await visitOf(busy)];
  await admin.put(`/api/appUsers/${seen[1].id}`, { status: 'on-site' });

  const { body } = await move(...seen.map((visit) => ({ ...visit, appuser_id: femi.id })));
  expect(body).toMatchObject({ status: 409, code: 'stale', current: { visits: [{ status: 'on-site' }] } });
  expect(body.detail).toMatch(/Erin Evans, .*09:00, 1h, On site/);
  expect((await visitOf(calm)).appuser_id).toBe(erin.id);
  expect((await move({ ...seen[1], seen: body.current.seen, appuser_id: femi.id })).status).toBe(200);
});

test('a move that fails halfway leaves the ones before it unmade', async () => {
  const { admin, erin, femi, book, visitOf, move } = await startPlanning();
  const jobs = [await book(erin, '08:00'), await book(erin, '09:00')];
  await admin.put(`/api/users/${femi.id}`, { active: false });
  const answer = await move(
    { ...(await visitOf(jobs[0])), slot: '15:00' },
    { ...(await visitOf(jobs[1])), appuser_id: femi.id },
  );
  expect([answer.status, (await visitOf(jobs[0])).slot]).toEqual([400, '08:00']);
});

test('a booking that is sent twice is made once', async () => {
  const { erin, femi, addJob, tray, move, visitsNow } = await startPlanning();
  const job = await addJob();
  const [[waiting]] = (await tray()).unassigned;
  await move({ ...waiting, appuser_id: erin.id });
  expect((await move({ ...waiting, appuser_id: femi.id })).status).toBe(409);
  expect(await visitsNow(job)).toHaveLength(1);
});

test('Undo does not take away what the new engineer has done since, and a comment does not stand in its way', async () => {
  const { admin, erin, femi, book, visitOf, move, undo } = await startPlanning();
  const [started, noted] = [await book(erin, '08:00'), await book(erin, '09:00')];
  const first = await move({ ...(await visitOf(started)), appuser_id: femi.id });
  const second = await move({ ...(await visitOf(noted)), appuser_id: femi.id });
  await admin.put(`/api/appUsers/${first.body.visits[0].id}`, { status: 'on-site' });
  await admin.put(`/api/items/${noted.id}`, { workCarriedOut: 'Ring first' });
  expect([(await undo(first)).status, (await undo(second)).status]).toEqual([409, 204]);
});

test("a visit cannot be moved as another job's", async () => {
  const { erin, book, visitOf, move } = await startPlanning();
  const [one, other] = [await visitOf(await book(erin, '08:00')), await visitOf(await book(erin, '09:00'))];
  expect((await move({ ...one, id: other.id })).status).toBe(404);
});
