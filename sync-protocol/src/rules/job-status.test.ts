import { expect, test } from 'vitest';
import type { VisitStatus } from '../records/visit.ts';
import { jobStatusFrom } from './job-status.ts';

/** Each visit is its status and its day or days of the month. */
function statusOf(visits: string) {
  return jobStatusFrom(
    visits.split(', ').map((visit) => {
      const [status, days, isReturn] = visit.split(' ');
      return {
        status: status as VisitStatus,
        dateStart: `2026-07-0${days!.at(0)}`,
        dateEnd: `2026-07-0${days!.at(-1)}`,
        round: isReturn ? 1 : 0,
      };
    }),
  );
}

test.each([
  ['done 1, done 1', 'done'],
  ['done 1, booked 2', 'booked'],
  ['done 1, cancelled 2', 'done'],
  ['cancelled 1', 'cancelled'],
  ['on-the-way 1, on-site 1', 'on-site'],
  ['no-access 1, booked 1', 'no-access'],
  ['no-access 1, done 1', 'done'],
  ['needs-return 1, done 1', 'needs-return'],
  ['needs-return 1, booked 1 return', 'booked'],
  ['needs-return 1, booked 3', 'booked'],
  ['needs-return 1, cancelled 3', 'needs-return'],
  ['needs-return 1, no-access 3', 'no-access'],
  ['needs-return 1, needs-return 1 return', 'needs-return'],
  ['needs-return 1-3, done 2', 'needs-return'],
  ['needs-return 1-3, booked 2 return', 'booked'],
  ['needs-return 1-3, booked 4', 'booked'],
  ['no-access 1, done 3', 'done'],
  ['no-access 1-3, no-access 2, booked 1-3 return', 'booked'],
  ['no-access 3, booked 1 return', 'no-access'],
])('a job with the visits "%s" is %s', (visits, status) => {
  expect(statusOf(visits)).toBe(status);
});
