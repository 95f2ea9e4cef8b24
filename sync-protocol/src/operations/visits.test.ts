import { expect, test } from 'vitest';
import type { VisitStatus } from '../records/visit.ts';
import { openCustomerPack } from '../wire/open-pack.ts';
import { setVisitStatusOperation } from './visits.ts';

const [WEDNESDAY, FRIDAY] = ['2026-07-01', '2026-07-03'];

/** The visit's status and its job's, with Wednesday's unsent tap laid over what the office has since done. */
function shown(tapped: VisitStatus, { status = 'booked', dateStart = WEDNESDAY, userId = 1 }) {
  const stored = {
    customer: { uid: 'customer' },
    workReports: [{ id: 1, uid: 'job', status }],
    visits: [{ uid: 'visit', workReportId: 1, userId, status, dateStart, dateEnd: dateStart }],
  };
  const from = { status: 'booked', dateStart: WEDNESDAY } as const;
  const { visits, workReports } = setVisitStatusOperation.overlay.customer!(
    openCustomerPack(stored),
    { uid: 'visit', workReportUid: 'job', status: tapped, setOn: WEDNESDAY, from },
    { authorId: 1, savedAt: 0, attachment: undefined },
  );
  return [visits[0]?.status, workReports[0]?.status];
}

test.each([
  ['booked', 'cancelled'],
  ['on-the-way', 'cancelled'],
  ['on-site', 'on-site'],
  ['done', 'done'],
] as const)('an unsent "%s" over a cancelled visit shows as %s', (tapped, status) => {
  expect(shown(tapped, { status: 'cancelled' })).toEqual([status, status]);
});

test("an unsent status is not shown on a visit that is now a colleague's", () => {
  expect(shown('done', { userId: 2 })).toEqual(['booked', 'booked']);
});

test('an unsent status is not shown on a visit that has since been put off', () => {
  expect(shown('no-access', { dateStart: FRIDAY })).toEqual(['booked', 'booked']);
});
