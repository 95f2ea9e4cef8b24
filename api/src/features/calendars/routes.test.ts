import { readCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import { listedReportRest, visitRest } from '@pilotlight/sync-protocol/wire/listed';
import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';

test('a job is in every day that it, or one of its visits, covers, and the screen is sent the same jobs', async () => {
  const { admin, erin, femi, addJob } = await startFirm();
  const job = (dateWorkCarriedOut: string, dateWorkEnd?: string) =>
    addJob({ dateWorkCarriedOut, dateWorkEnd });
  const visit = (item_id: number, who: { id: number }, more = {}) =>
    admin.create('/api/appUsers', { item_id, appuser_id: who.id, ...more });
  const intoGrid = await job('2026-09-01', '2026-09-28');
  const overClockChange = await job('2026-10-24', '2026-10-26');
  const lastDay = await job('2026-11-07', '2026-12-01');
  const returnedTo = await job('2026-01-05');
  await job('2026-09-26');
  await job('2026-11-08');
  await visit(overClockChange.id, erin, { slot: 'morning' });
  await visit(overClockChange.id, femi, { dateStart: '2026-10-26', dateEnd: '2026-10-27' });
  await visit(returnedTo.id, erin, { dateStart: '2026-09-28' });

  const days: any[][] = (await admin.get('/api/calendarEvents/20260927')).body;
  expect(days).toHaveLength(42);
  const busy = days
    .map((jobs, index) => [index, jobs.map(({ id }) => id)] as const)
    .filter(([, ids]) => ids.length > 0);
  expect(Object.fromEntries(busy)).toEqual({
    0: [intoGrid.id],
    1: [intoGrid.id, returnedTo.id],
    27: [overClockChange.id],
    28: [overClockChange.id],
    29: [overClockChange.id],
    30: [overClockChange.id],
    41: [lastDay.id],
  });
  expect(days[30]![0]).toMatchObject({
    ...(await admin.get(`/api/items/${overClockChange.id}`)).body[0],
    visits: [
      {
        appuser_id: erin.id,
        name: 'Erin Evans',
        dateStart: '2026-10-24T00:00:00.000Z',
        slot: 'morning',
        status: 'booked',
      },
      { appuser_id: femi.id, name: 'Femi Falade', dateEnd: '2026-10-27T00:00:00.000Z', slot: '' },
    ],
  });

  const inFull = new Map(days.flat().map((event) => [event.id, event]));
  const forScreen = readCalendar((await admin.get('/api/workCalendar/20260927')).body);
  expect(forScreen.map(({ id }) => id)).toEqual([...inFull.keys()].toSorted((a, b) => a - b));
  for (const { engineer: _typed, ...shown } of forScreen) {
    const event = inFull.get(shown.id);
    const visits = event.visits.map((each: unknown) => visitRest.read(each));
    expect({ ...listedReportRest.read(event), visits }).toMatchObject(shown);
  }
});

test('a first day that does not exist is refused', async () => {
  const { admin } = await startFirm();
  for (const day of ['20260230', '2026-07-01', 'today']) {
    expect((await admin.get(`/api/calendarEvents/${day}`)).body).toMatchObject({
      status: 400,
      code: 'invalid',
    });
  }
});
