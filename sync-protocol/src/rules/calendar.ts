import { DateTime } from 'luxon';
import type { DurationLikeObject } from 'luxon';
import { FIRM_ZONE } from './days.ts';
import type { Day } from './days.ts';

/** Midnight in London, as milliseconds since 1970. */
export function startOfDay(day: Day): number {
  return DateTime.fromISO(day, { zone: FIRM_ZONE }).toMillis();
}

export function shiftDay(day: Day, by: DurationLikeObject): Day {
  const time = DateTime.fromISO(day, { zone: 'utc' }).plus(by);
  const shifted = time.toISODate();
  if (!shifted) throw new RangeError(`Not a date: ${time.invalidExplanation}`);
  return shifted;
}

/** Reads an ISO date or date-time. One with a zone counts as its day in London. */
export function parseDay(text: string): Day | null {
  if (!/^\d{4}-\d\d-\d\d(?:[T ]\d.*)?$/.test(text)) return null;
  return DateTime.fromISO(text.replace(' ', 'T'), { zone: FIRM_ZONE }).toISODate();
}
