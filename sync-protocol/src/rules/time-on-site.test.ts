import { expect, test } from 'vitest';
import type { VisitStatus } from '../records/visit.ts';
import { addTimes, staysFrom, timeOfVisit, timeOnSiteLabel } from './time-on-site.ts';

/** Each tap is a day of July, London's time and a status, such as "1 09:00 on-site". The last is the visit's status. */
function labelAfter(story: string) {
  const taps = story.split(', ').map((tap) => {
    const [day, time, status] = tap.split(' ');
    return { at: Date.parse(`2026-07-0${day}T${time}+01:00`), status: status as VisitStatus };
  });
  return timeOnSiteLabel(timeOfVisit(taps.at(-1)!.status, staysFrom(taps)));
}

test.each([
  ['an ordinary call', '1 08:30 on-the-way, 1 09:00 on-site, 1 10:15 done', '1h 15m'],
  ['a wait at the door', '1 09:00 on-site, 1 09:10 no-access', '10m'],
  ['a repeated tap', '1 09:00 on-site, 1 09:30 on-site, 1 10:00 done, 1 10:30 done', '1h'],
  ['taps that arrived out of order', '1 10:00 done, 1 09:00 on-site', '1h'],
  ['a corrected ending', '1 09:00 on-site, 1 10:00 done, 1 15:00 needs-return', '1h'],
  ['an undone arrival', '1 08:00 on-site, 1 08:20 on-the-way, 1 09:00 on-site, 1 10:00 done', '1h'],
  ['going back in', '1 09:00 on-site, 1 10:00 done, 1 14:00 on-site, 1 14:30 done', '1h 30m'],
  ['a night call', '1 23:30 on-site, 2 00:45 done', '1h 15m'],
  ['a long install', '1 07:30 on-site, 1 19:00 done', '11h 30m'],
  ['no tap on arriving', '1 10:00 done', 'Not known'],
  ['both taps made in the van', '1 10:00 on-site, 1 10:01 done', 'Not known'],
  ['a visit that is still going on', '1 09:00 on-site', 'Not known'],
  ['a visit left running overnight', '1 21:00 on-site, 2 07:00 done', 'Not known'],
  ['a visit left running until bedtime', '1 09:00 on-site, 1 22:30 done', 'Not known'],
  ['one forgotten day of two', '1 09:00 on-site, 2 09:00 on-site, 2 11:00 done', 'At least 2h'],
])('time on site after %s', (_, story, label) => {
  expect(labelAfter(story)).toBe(label);
});

test('only a visit that got in can lack a time', () => {
  const statuses = ['booked', 'on-the-way', 'no-access', 'cancelled', 'done', 'needs-return'] as const;
  expect(addTimes(statuses.map((status) => timeOfVisit(status, [])))).toEqual({
    minutes: null,
    untimedVisits: 2,
  });
});
