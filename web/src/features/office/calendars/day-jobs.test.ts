import type { CalendarJob } from '@pilotlight/sync-protocol/wire/calendar';
import { expect, test } from 'vitest';
import { entriesOn } from './day-jobs.ts';
import type { EngineerFilter } from './day-jobs.ts';

const [MONDAY, TUESDAY, FRIDAY] = ['2026-07-06', '2026-07-07', '2026-07-10'];
const [ERIN, FEMI] = [1, 2];

/** Monday to Tuesday, unless a visit has its own days. */
function job(id: number, visits: object[], urgent = false) {
  const booked = visits.map((visit) => ({
    dateStart: MONDAY,
    dateEnd: TUESDAY,
    slot: '',
    status: 'booked',
    ...visit,
  }));
  return {
    id,
    urgent,
    status: 'booked',
    dateWorkCarriedOut: MONDAY,
    dateWorkEnd: TUESDAY,
    visits: booked,
  } as CalendarJob;
}

const idsOn = (day: string, jobs: CalendarJob[], filter: EngineerFilter = null) =>
  entriesOn(day, jobs, filter).map(({ id }) => id);

test('a day lists urgent jobs first, then unassigned ones, then the rest by arrival, with no slot last', () => {
  const slots = ['', 'afternoon', '09:30', 'morning'].map((slot, index) =>
    job(index + 1, [{ userId: ERIN, slot }]),
  );
  expect(idsOn(MONDAY, [...slots, job(5, []), job(6, [{ userId: ERIN }], true)])).toEqual([6, 5, 4, 3, 2, 1]);
});

test("a mate's filter has the job on their own days only, in the order of their own arrivals", () => {
  const jobs = [
    job(1, [
      { userId: ERIN, slot: 'morning' },
      { userId: FEMI, slot: '15:00', dateEnd: MONDAY },
    ]),
    job(2, [{ userId: FEMI, slot: '10:00' }]),
  ];
  expect(idsOn(MONDAY, jobs, FEMI)).toEqual([2, 1]);
  expect(idsOn(TUESDAY, jobs, FEMI)).toEqual([2]);
});

test('the Unassigned filter has only the jobs that still need an engineer', () => {
  const jobs: CalendarJob[] = [
    { ...job(1, [{ userId: ERIN, status: 'cancelled' }]), status: 'cancelled' },
    job(2, [{ userId: ERIN, dateStart: FRIDAY, dateEnd: FRIDAY }]),
    { ...job(3, []), status: 'done' },
    job(4, [{ userId: ERIN }]),
    job(5, []),
  ];
  expect(idsOn(MONDAY, jobs, 'unassigned')).toEqual([5]);
  expect(idsOn(MONDAY, jobs)).toEqual([5, 3, 4]);
});
