import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';

/** Days ago. One install is overdue for registering, one is nearly due, and one has weeks in hand. */
const AGES = [
  { most: 35, least: 31 },
  { most: 28, least: 24 },
  { most: 9, least: 3 },
];

/** Each of these has an Install with a commissioning record. */
export function recentInstallSpans(today: Day): DaySpan[] {
  return AGES.map(({ most, least }) => ({ start: addDays(today, -most), end: addDays(today, -least) }));
}
