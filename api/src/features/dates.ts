import { day } from '@pilotlight/sync-protocol/records/fields';
import { bookingFaults } from '@pilotlight/sync-protocol/rules/booking-dates';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import * as z from 'zod';
import { invalid } from '../platform/problem.ts';

/** With no end, a span lasts one day. */
export function checkedSpan(start: Day, end: Day | null | undefined, endField: string): DaySpan {
  if (end && end < start) throw invalid({ [endField]: 'Cannot be before the start date' });
  return { start, end: end ?? start };
}

/** For the dates that a job or visit is being given. `fields` names its start and its end. */
export function requireBookable(span: DaySpan, today: Day, fields: Record<keyof DaySpan, string>): void {
  const faults = bookingFaults(span, today);
  if (!faults) return;
  const { start, end } = faults;
  throw invalid({ ...(start && { [fields.start]: start }), ...(end && { [fields.end]: end }) });
}

/** A day in a path or query, spelt as in a body. */
export const dayText = z
  .string('Must be a date')
  .transform((typed) => parseDay(typed.trim()) ?? typed)
  .pipe(day);

const CALENDAR_DAYS = 42;
const FIRST_DAY = 'Must be a real date, such as 20260628';

/** A calendar's first day, as yyyymmdd. */
export const calendarParams = z.object({
  day: z
    .string()
    // Days compare as text, so the calendar must end before a five-digit year.
    .regex(/^(?!9999)\d{8}$/, FIRST_DAY)
    .transform((digits) => digits.replace(/^(\d{4})(\d\d)/, '$1-$2-'))
    .pipe(z.iso.date(FIRST_DAY)),
});

export function calendarFrom(start: Day): DaySpan {
  return { start, end: addDays(start, CALENDAR_DAYS - 1) };
}
