import { expect, test } from 'vitest';
import { TODAY } from '../../../test/open-firm.ts';
import type { FirmOptions } from '../../../test/open-firm.ts';
import { startPlanning } from '../../../test/planning.ts';

async function startSearching(options?: FirmOptions) {
  const firm = await startPlanning(options);
  const { admin, erin } = firm;
  const said = (gap: any) =>
    gap &&
    `${gap.appuser_id === erin.id ? 'Erin' : 'Femi'} ${gap.dateStart.slice(5, 10)} ${gap.slot} ${gap.near}`.trim();
  return {
    ...firm,
    gaps: async (query = 'durationMinutes=60') =>
      (await admin.get(`/api/schedule/gaps?${query}`)).body.map(said),
    cover: async (query = '') =>
      (await admin.get(`/api/schedule/cover?appuser_id=${erin.id}${query}`)).body.map((each: any) =>
        said(each.proposed),
      ),
  };
}

test('the three earliest gaps are offered, each engineer before anyone a second time', async () => {
  const { erin, femi, book, gaps } = await startSearching();
  await book(erin, '09:00');
  await book(femi, '08:30', { durationMinutes: 100 });
  expect(await gaps()).toEqual(['Erin 07-01 08:00', 'Femi 07-01 10:15', 'Erin 07-01 10:00']);
});

test.each([
  ['2026-07-01T13:50:00Z', 'Erin 07-01 15:00'],
  ['2026-12-02T13:50:00Z', 'Erin 12-02 14:00'],
  ['2026-07-03T15:10:00Z', 'Erin 07-06 08:00'],
  ['2026-08-28T20:00:00Z', 'Erin 09-01 08:00'],
])("at %s the first gap is %s, by London's clock and past days that nobody works", async (now, first) => {
  const { gaps } = await startSearching({ now });
  expect((await gaps())[0]).toBe(first);
});

test("an engineer in the customer's sector comes before one in the district, and both before an earlier hour", async () => {
  const { erin, femi, book, gaps, addCustomer } = await startSearching();
  const near = async (postcode: string) =>
    (await gaps(`durationMinutes=60&customer_id=${(await addCustomer({ postcode })).id}`)).slice(0, 2);
  await book(erin, '14:00', { postcode: 'LS6 1AB' });
  await book(femi, '08:00', { postcode: 'LS6 2CD' });
  expect(await near('ls62zz')).toEqual(['Femi 07-01 09:00 LS6 2', 'Erin 07-01 08:00 LS6']);
  expect(await near('LS16 2ZZ')).toEqual(['Erin 07-01 08:00', 'Femi 07-01 09:00']);
});

test('a gap leaves room for visits with no set time, and keeps out of time off and outside hours', async () => {
  const { admin, erin, femi, book, takeOff, gaps } = await startSearching();
  await book(erin, 'morning', { durationMinutes: 240 });
  await takeOff(femi, TODAY, { halfDay: 'pm' });
  await admin.put(`/api/users/${femi.id}`, { workStart: '11:30' });
  expect(await gaps()).toEqual(['Erin 07-01 12:00', 'Erin 07-02 08:00', 'Femi 07-02 11:30']);
});

test('a visit that is being moved is not in its own way', async () => {
  const { erin, book, gaps, visitOf } = await startSearching();
  const { id, customer_id } = await visitOf(await book(erin, '08:30', { postcode: 'LS6 1AB' }));
  expect((await gaps(`durationMinutes=60&customer_id=${customer_id}&except=${id}`))[0]).toBe(
    'Erin 07-01 08:00',
  );
});

test('a job of several days is offered only where every day is free, and one that nobody can fit gets nothing', async () => {
  const { erin, femi, book, takeOff, gaps } = await startSearching();
  await book(erin, '12:00', { day: '2026-07-02' });
  await takeOff(femi);
  expect((await gaps('durationMinutes=480&days=2'))[0]).toBe('Femi 07-02 08:00');
  expect(await gaps('durationMinutes=600')).toEqual([]);
});

test('cover keeps the time if it can, then the day, and no two proposals clash', async () => {
  const { erin, femi, book, takeOff, cover } = await startSearching();
  await book(erin, '08:00');
  await book(erin, '09:00');
  await book(erin, '11:00', { durationMinutes: 300 });
  await book(erin, 'afternoon');
  await book(femi, '09:00', { durationMinutes: 240 });
  await book(erin, '09:00', { day: '2026-07-03' });
  await takeOff(erin, TODAY, { kind: 'sick' });
  expect(await cover()).toEqual([
    'Femi 07-01 08:00',
    'Femi 07-01 13:00',
    'Erin 07-02 11:00',
    'Femi 07-01 afternoon',
  ]);
  expect(await cover('&from=2026-07-02&to=2026-07-09')).toEqual([]);
});

test('cover never takes the time of a visit that could have kept it', async () => {
  const { erin, femi, book, takeOff, cover } = await startSearching();
  await book(femi, '08:00');
  await book(erin, '08:00');
  await book(erin, '09:00');
  await takeOff(erin, TODAY, { kind: 'sick' });
  expect(await cover()).toEqual(['Femi 07-01 10:00', 'Femi 07-01 09:00']);
});

test('an install that has begun needs someone only from the first day away', async () => {
  const { erin, femi, book, takeOff, cover } = await startSearching();
  await book(erin, '08:00', { day: '2026-06-30', dateWorkEnd: '2026-07-02', durationMinutes: 480 });
  for (const day of ['2026-06-30', '2026-07-03']) await book(femi, '10:00', { day });
  await takeOff(erin, TODAY, { kind: 'sick' });
  expect(await cover()).toEqual(['Femi 07-01 08:00']);
});

test('a visit that nobody has room for has no proposal', async () => {
  const { erin, book, takeOff, cover } = await startSearching();
  await book(erin, '07:00', { durationMinutes: 720 });
  await takeOff(erin);
  expect(await cover()).toEqual([null]);
});
