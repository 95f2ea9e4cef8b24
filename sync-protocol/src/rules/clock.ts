import { DateTime } from 'luxon';
import { daysBetween, FIRM_ZONE } from './days.ts';
import type { Day } from './days.ts';

/** Part of a day, in minutes from midnight as a clock in London reads. The end can be on the next day. */
export interface Stretch {
  from: number;
  to: number;
}

export const NOON = 12 * 60;
export const DAY_MINUTES = 24 * 60;
/** What times are dragged and suggested to. */
export const STEP_MINUTES = 15;

export const MORNING: Stretch = { from: 0, to: NOON };
export const AFTERNOON: Stretch = { from: NOON, to: DAY_MINUTES };
export const WHOLE_DAY: Stretch = { from: 0, to: DAY_MINUTES };

export function isTime(slot: string): boolean {
  return slot.includes(':');
}

export function minutesAt(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

export function timeAt(minutes: number): string {
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** A visit's length is time that passes. So an hour from 00:30 ends at 02:30 on the night that the clocks go forward. */
export function stretchOn(day: Day, time: string, lengthMinutes: number): Stretch {
  const from = minutesAt(time);
  // The clocks change between 01:00 and 02:00, and asking Luxon about every visit would be slow.
  if (from >= 2 * 60 && from + lengthMinutes <= DAY_MINUTES) return { from, to: from + lengthMinutes };
  const start = DateTime.fromISO(`${day}T${time}`, { zone: FIRM_ZONE });
  const onClock = (at: DateTime): number =>
    daysBetween(day, at.toFormat('yyyy-MM-dd')) * DAY_MINUTES + at.hour * 60 + at.minute;
  const end = onClock(start.plus({ minutes: lengthMinutes }));
  // One that ends in the repeated hour can end before it began, by the clock.
  return { from: onClock(start), to: end > from ? end : 2 * 60 };
}

/** Back to back, two stretches share nothing. */
export function sharedMinutes(a: Stretch, b: Stretch): number {
  return Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
}

/** What is left of `whole`, in order. */
export function without(whole: Stretch, taken: Stretch[]): Stretch[] {
  const left: Stretch[] = [];
  let { from } = whole;
  for (const each of taken.toSorted((a, b) => a.from - b.from)) {
    left.push({ from, to: Math.min(each.from, whole.to) });
    from = Math.max(from, each.to);
  }
  return [...left, { from, to: whole.to }].filter((part) => part.to > part.from);
}
