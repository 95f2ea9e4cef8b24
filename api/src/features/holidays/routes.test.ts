import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';

async function startBooking() {
  const firm = await startFirm();
  const book = (dateStart?: string, dateEnd?: string, more: object = {}) =>
    firm.admin.post('/api/holidayEvents/', { appuser_id: firm.erin.id, dateStart, dateEnd, ...more });
  const used = async (query = '') =>
    (await firm.erin.get(`/api/holidayEvents/counts/${firm.erin.id}${query}`)).body.holidayDays;
  return { ...firm, book, used };
}

test("time off defaults to a day's holiday today, and each user's is listed earliest first", async () => {
  const { admin, erin, femi, book } = await startBooking();
  const { body: today } = await book();
  expect(today).toMatchObject({
    holidayID: today.id,
    appuser_id: erin.id,
    engineerName: 'Erin Evans',
    dateStart: '2026-07-01T00:00:00.000Z',
    dateEnd: '2026-07-01T00:00:00.000Z',
    kind: 'holiday',
    halfDay: null,
  });
  const { body: lastYear } = await book('2025-03-03');
  await book('2026-07-01', '', { appuser_id: femi.id });
  const list = async () => (await erin.get(`/api/holidayEvents/perID/${erin.id}`)).body;
  expect(await list()).toEqual([lastYear, today]);
  expect((await admin.delete(`/api/holidayEvents/${today.holidayID}`)).status).toBe(204);
  expect(await list()).toEqual([lastYear]);
});

test('time off cannot overlap, though a morning and an afternoon share a day', async () => {
  const { admin, erin, book } = await startBooking();
  const { body: week } = await book('2026-07-06', '2026-07-10');
  expect((await book('2026-07-10', '2026-07-12')).body).toMatchObject({
    status: 409,
    detail: 'Erin Evans already has time off then: Holiday, 06/07/2026 to 10/07/2026.',
  });
  expect((await book('2026-07-08', '', { halfDay: 'am' })).status).toBe(409);
  expect((await book('2026-07-13', '', { halfDay: 'am' })).status).toBe(201);
  expect((await book('2026-07-13', '', { halfDay: 'am' })).status).toBe(409);
  expect((await book('2026-07-13')).status).toBe(409);
  expect((await book('2026-07-13', '', { halfDay: 'PM' })).status).toBe(201);

  const url = `/api/holidayEvents/${week.id}`;
  expect((await admin.put(url, { dateEnd: '2026-07-13' })).status).toBe(409);
  expect((await admin.put(url, { ...week, dateEnd: '2026-07-12' })).body.version).toBe(2);
  expect((await admin.get(`/api/holidayEvents/perID/${erin.id}`)).body).toHaveLength(3);
});

test('sickness inside a holiday gives its days back, until it is corrected or removed', async () => {
  const { admin, book, used } = await startBooking();
  await book('2026-07-06', '2026-07-10');
  const { body: sick } = await book('2026-07-09', '2026-07-13', { kind: 'sick' });
  expect(await used()).toBe(3);
  expect((await book('2026-07-10', '', { kind: 'sick' })).status).toBe(409);
  expect((await admin.put(`/api/holidayEvents/${sick.id}`, { kind: 'holiday' })).status).toBe(409);
  await admin.put(`/api/holidayEvents/${sick.id}`, {
    dateStart: '2026-07-10',
    dateEnd: '2026-07-10',
    halfDay: 'pm',
  });
  expect(await used()).toBe(4.5);
  await admin.delete(`/api/holidayEvents/${sick.id}`);
  expect(await used()).toBe(5);
});

test('holiday counts the days that an engineer works', async () => {
  const { admin, erin, book, used } = await startBooking();
  await book('2026-08-24', '2026-08-31');
  expect(await used()).toBe(5);
  await admin.put(`/api/users/${erin.id}`, { workingDays: [6, 1, 2] });
  expect(await used()).toBe(3);
});

test('bad time off is refused under the field at fault', async () => {
  const { admin, book } = await startBooking();
  const faults = async (answer: ReturnType<typeof book>) => Object.keys((await answer).body.errors);
  expect(await faults(book('2026-07-02', '2026-07-01'))).toEqual(['dateEnd']);
  expect(await faults(book('2026-07-01', '9999-12-31'))).toEqual(['dateEnd']);
  expect(await faults(book('2026-07-01', '2026-07-02', { halfDay: 'am' }))).toEqual(['halfDay']);
  expect(await faults(book('', '', { kind: 'golf' }))).toEqual(['kind']);
  expect(await faults(book('', '', { appuser_id: '' }))).toEqual(['appuser_id']);
  expect((await book('', '', { appuser_id: 999 })).status).toBe(404);

  const url = `/api/holidayEvents/${(await book('', '', { halfDay: 'am' })).body.id}`;
  expect(await faults(admin.put(url, { dateEnd: '2026-07-02' }))).toEqual(['halfDay']);
  expect((await admin.put(url, { appuser_id: 999 })).status).toBe(404);
});

test('the calendar has an entry in each of its 42 days that the entry covers', async () => {
  const { admin, book } = await startBooking();
  await book('2026-06-20', '2026-06-29');
  await book('2026-08-08', '2026-08-20');
  await book('2026-09-01');
  const cells = (await admin.get('/api/holidayEvents/20260628')).body;
  const ids = cells.map((cell: any[]) => cell.map((entry) => entry.holidayID));
  expect(ids).toEqual([[1], [1], ...Array.from({ length: 39 }, () => []), [2]]);
  expect((await admin.get('/api/holidayEvents/20260230')).status).toBe(400);
});

test('days used are weekdays of holiday, less bank holidays, in one holiday year', async () => {
  const { admin, book, used } = await startBooking();
  await book('2026-12-21', '2027-01-08');
  await book('2026-03-02', '', { halfDay: 'pm' });
  await book('2026-05-11', '2026-05-15', { kind: 'sick' });
  await book('2026-05-18', '', { kind: 'training' });
  expect([await used(), await used('?year='), await used('?year=2027')]).toEqual([7.5, 7.5, 5]);

  await admin.put('/api/settings', { holidayYearStartMonth: 4, holidayRegion: 'scotland' });
  expect([await used(), await used('?year=2025')]).toEqual([11, 0.5]);
  await admin.create('/api/bankHolidays', { date: '2026-12-24' });
  expect(await used()).toBe(10);
  expect((await admin.get('/api/holidayEvents/counts/1?year=99999')).body.errors).toHaveProperty('year');
});

test("clashes are one user's time off and live visits in the span", async () => {
  const { admin, erin, femi, book, addJob } = await startBooking();
  const { body: off } = await book('2026-07-01', '2026-07-06');
  await book('2026-07-11');
  const job = await addJob({ appuser_id: erin.id, dateWorkCarriedOut: '2026-07-10', typeOfWork: 'Service' });
  await addJob({ appuser_id: femi.id, dateWorkCarriedOut: '2026-07-08' });
  await addJob({ appuser_id: erin.id, dateWorkCarriedOut: '2026-07-11' });
  await admin.create('/api/appUsers', {
    item_id: job.id,
    appuser_id: erin.id,
    dateStart: '2026-07-07',
    status: 'cancelled',
  });
  const { body } = await admin.get(
    `/api/holidayEvents/clashes?appuser_id=${erin.id}&dateStart=2026-07-06&dateEnd=2026-07-10`,
  );
  expect(body).toMatchObject({
    timeOff: [off],
    visits: [{ item_id: job.id, customerName: 'Ashworth', typeOfWork: 'Service' }],
  });
});
