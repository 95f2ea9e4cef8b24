import { expect, test } from 'vitest';
import type { JobVisit } from '../../../data/jobs.ts';
import { orderOfDay, wasLeftUnfinished } from './order-of-day.ts';

test.each([
  [['done', 'booked', 'booked'], { next: 1, later: [2], finished: [0] }],
  [['booked', 'no-access', 'on-the-way'], { next: 2, later: [0], finished: [1] }],
  [['on-the-way', 'booked', 'on-site'], { next: 2, later: [0, 1], finished: [] }],
  [['needs-return', 'done'], { next: undefined, later: [], finished: [0, 1] }],
])('a day of %j', (statuses, expected) => {
  const { next, later, finished } = orderOfDay(
    statuses.map((status, id) => ({ visit: { id, status } }) as JobVisit),
  );
  const ids = (visits: JobVisit[]) => visits.map(({ visit }) => visit.id);
  expect({ next: next?.visit.id, later: ids(later), finished: ids(finished) }).toEqual(expected);
});

test('a visit that was begun stays unfinished on Home after the week in which one never begun does', () => {
  const shows = (status: string, dateEnd: string) =>
    wasLeftUnfinished({ visit: { status, dateEnd } } as JobVisit, '2026-07-10');
  expect([shows('booked', '2026-07-03'), shows('on-site', '2026-06-01')]).toEqual([true, true]);
  expect([
    shows('booked', '2026-07-02'),
    shows('done', '2026-07-09'),
    shows('on-site', '2026-07-10'),
  ]).toEqual([false, false, false]);
});
