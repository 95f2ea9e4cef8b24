import { expect, test } from 'vitest';
import { TODAY } from '../../../test/open-firm.ts';
import { startPlanning } from '../../../test/planning.ts';

const idsOf = (rows: { item_id: number }[]) => rows.map((row) => row.item_id);

test("a visit takes its kind of work's length from Settings, unless it is given one", async () => {
  const { admin, erin, addJob, visitOf } = await startPlanning();
  const lengthOf = async (fields: object) =>
    (await visitOf(await addJob({ appuser_id: erin.id, ...fields }))).durationMinutes;
  expect(await lengthOf({ typeOfWork: 'Repair' })).toBe(90);
  expect(await lengthOf({ typeOfWork: 'Install' })).toBe(480);
  expect(await lengthOf({ typeOfWork: 'Repair', durationMinutes: 45 })).toBe(45);

  const service = await addJob({ appuser_id: erin.id, typeOfWork: 'Service' });
  await admin.put('/api/settings', { serviceMinutes: 75 });
  expect(await lengthOf({ typeOfWork: 'Service' })).toBe(75);
  expect((await visitOf(service)).durationMinutes).toBe(60);
});

test('correcting the kind of work corrects a usual length, and leaves a chosen one', async () => {
  const { admin, erin, addJob, visitOf } = await startPlanning();
  const usual = await addJob({ appuser_id: erin.id, typeOfWork: 'Repair' });
  const chosen = await addJob({ appuser_id: erin.id, typeOfWork: 'Repair', durationMinutes: 30 });
  for (const { id } of [usual, chosen]) await admin.put(`/api/items/${id}`, { typeOfWork: 'Service' });
  expect([(await visitOf(usual)).durationMinutes, (await visitOf(chosen)).durationMinutes]).toEqual([60, 30]);
});

test.each([0, -30, 1441, 1.5, 'soon'])('a length of %s is refused by name', async (durationMinutes) => {
  const { admin, erin, book, visitOf } = await startPlanning();
  const visit = await visitOf(await book(erin, '09:00'));
  const answer = await admin.put(`/api/appUsers/${visit.id}`, { durationMinutes });
  expect([answer.status, Object.keys(answer.body.errors)]).toEqual([400, ['durationMinutes']]);
});

test('visits that share time both warn, while back to back, another engineer and a cancelled visit do not', async () => {
  const { admin, erin, femi, book, schedule, visitOf } = await startPlanning();
  await book(erin, '08:30');
  await book(erin, '09:30');
  await book(femi, '09:30');
  await book(erin, 'morning');
  await book(erin, '');
  const warnings = async () => (await schedule()).visits.map((visit: any) => visit.warnings.join());
  expect(await warnings()).toEqual(['', '', '', '', '']);

  const clash = await book(erin, '10:29');
  expect(await warnings()).toEqual(['', 'overlap', '', '', '', 'overlap']);
  await admin.put(`/api/appUsers/${(await visitOf(clash)).id}`, { status: 'cancelled' });
  expect(await warnings()).toEqual(['', '', '', '', '']);
});

test('a visit that runs past midnight overlaps the next day, whichever day is asked for', async () => {
  const { erin, book, visitOf } = await startPlanning();
  const late = await book(erin, '23:30');
  const early = await book(erin, '00:15', { day: '2026-07-02' });
  expect((await visitOf(late)).warnings).toEqual(['overlap']);
  expect((await visitOf(early, '2026-07-02')).warnings).toEqual(['overlap']);
});

test.each([
  ['holiday', {}, { '': true, morning: true, afternoon: true, '09:00': true }],
  [
    'a morning off',
    { halfDay: 'am' },
    { '': false, morning: true, afternoon: false, '11:30': true, '12:00': false },
  ],
  ['an afternoon off', { halfDay: 'pm' }, { morning: false, afternoon: true, '11:00': false, '11:30': true }],
])('%s warns of the visits that it leaves no way to make', async (_name, fields, expected) => {
  const { erin, book, takeOff, visitOf } = await startPlanning();
  await takeOff(erin, TODAY, fields);
  for (const [slot, warns] of Object.entries(expected)) {
    const { warnings } = await visitOf(await book(erin, slot));
    expect([slot, warnings.includes('time-off')]).toEqual([slot, warns]);
  }
});

test("a day outside an engineer's pattern warns, as do a bank holiday and a leaver", async () => {
  const { admin, erin, femi, book, visitOf, schedule } = await startPlanning();
  const warningsOn = async (day: string) => (await visitOf(await book(erin, '', { day }), day)).warnings;
  expect(await warningsOn('2026-07-04')).toEqual(['not-working']);
  await admin.put(`/api/users/${erin.id}`, { workingDays: [1, 2, 6] });
  expect(await warningsOn('2026-07-04')).toEqual([]);
  expect(await warningsOn(TODAY)).toEqual(['not-working']);
  expect(await warningsOn('2026-08-31')).toEqual(['not-working']);

  const left = await book(femi, '');
  await admin.put(`/api/users/${femi.id}`, { active: false });
  expect((await visitOf(left)).warnings).toEqual(['not-working']);
  const rowsOn = async (day: string) => (await schedule(day)).engineers.map(({ name }: any) => name);
  expect(await rowsOn(TODAY)).toEqual(['Erin Evans', 'Femi Falade']);
  expect(await rowsOn('2026-07-02')).toEqual(['Erin Evans']);
});

test.each([
  ['forward', '2027-03-28', '02:30', '02:29'],
  ['back', '2026-10-25', '01:30', '01:29'],
])('an hour from 00:30 is an hour on the night that the clocks go %s', async (_way, day, clear, clashing) => {
  const { erin, femi, book, visitOf } = await startPlanning();
  const overlaps = async (who: typeof erin, slot: string) => {
    await book(who, '00:30', { day });
    return (await visitOf(await book(who, slot, { day }), day)).warnings.includes('overlap');
  };
  expect([await overlaps(erin, clear), await overlaps(femi, clashing)]).toEqual([false, true]);
});

test.each([
  ['2027-03-27T23:59:00Z', '2027-03-27'],
  ['2027-03-28T23:00:00Z', '2027-03-29'],
  ['2026-10-24T23:00:00Z', '2026-10-25'],
  ['2026-10-25T23:59:00Z', '2026-10-25'],
])('at %s the schedule opens on %s', async (now, day) => {
  const { admin, erin, book } = await startPlanning({ now });
  const job = await book(erin, '09:00', { day });
  expect((await admin.get('/api/schedule')).body.visits).toMatchObject([{ item_id: job.id, slot: '09:00' }]);
});

test('a visit shows on its own days, and a job needs an engineer on the days that none covers', async () => {
  const { admin, erin, addJob, schedule, tray } = await startPlanning();
  const bare = await addJob({ dateWorkCarriedOut: '2026-07-02' });
  const long = await addJob({ dateWorkCarriedOut: TODAY, dateWorkEnd: '2026-07-03' });
  await admin.create('/api/appUsers', { item_id: long.id, appuser_id: erin.id, dateStart: TODAY });

  expect(await schedule()).toMatchObject({ visits: [{ item_id: long.id }], unassigned: [] });
  const later = await schedule('2026-07-02', '2026-07-31');
  expect([later.visits, idsOf(later.unassigned).toSorted((a, b) => a - b)]).toEqual([[], [bare.id, long.id]]);
  const [waiting, total] = (await tray()).unassigned;
  expect([idsOf(waiting), total]).toEqual([[bare.id, long.id], 2]);
  expect(waiting[1]).toMatchObject({
    dateStart: '2026-07-02T00:00:00.000Z',
    dateEnd: '2026-07-03T00:00:00.000Z',
  });
});

test('the tray holds returns, and the visits of someone who is off or has left, until each is seen to', async () => {
  const { admin, erin, femi, book, takeOff, tray, visitOf, move } = await startPlanning();
  const failed = await book(erin, '08:00');
  await admin.put(`/api/appUsers/${(await visitOf(failed)).id}`, { status: 'no-access' });
  const finished = await book(erin, '09:00');
  await admin.put(`/api/appUsers/${(await visitOf(finished)).id}`, { status: 'done' });
  const missed = await book(erin, '10:00');
  const leavers = await book(femi, '', { day: '2026-09-01' });
  const sickness = await takeOff(erin, TODAY, { kind: 'sick' });
  await admin.put(`/api/users/${femi.id}`, { active: false });

  const { toRebook, stranded } = await tray();
  expect([idsOf(toRebook[0]), idsOf(stranded[0])]).toEqual([[failed.id], [missed.id, leavers.id]]);

  await admin.delete(`/api/holidayEvents/${sickness.id}`);
  await move(
    { ...toRebook[0][0], appuser_id: erin.id, slot: '15:00' },
    { ...stranded[0][1], appuser_id: erin.id },
  );
  expect(await tray()).toEqual({ unassigned: [[], 0], toRebook: [[], 0], stranded: [[], 0] });
});

test.each([
  ['from=2026-07-01&to=2026-08-11', 200],
  ['from=2026-07-01&to=2026-08-12', 400],
  ['from=2026-07-02&to=2026-07-01', 400],
  ['from=2026-02-30', 400],
  ['appuser_id=999', 404],
])('the schedule for %s answers %i', async (query, status) => {
  const { admin } = await startPlanning();
  expect((await admin.get(`/api/schedule?${query}`)).status).toBe(status);
});
