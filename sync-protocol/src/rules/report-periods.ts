import { shiftDay } from './calendar.ts';
import type { Day, DaySpan } from './days.ts';

const MOST_YEARS = 10;

export function firstOfMonth(day: Day, monthsOn = 0): Day {
  return shiftDay(`${day.slice(0, -2)}01`, { months: monthsOn });
}

/** The last of them runs only as far as `end`. */
export function twelveMonthsTo(end: Day): DaySpan {
  return { start: firstOfMonth(end, -11), end };
}

/** Says what is wrong with a period's last day, if anything. */
export function periodFault({ start, end }: DaySpan): string | undefined {
  if (end < start) return 'Cannot be before the first day';
  return shiftDay(end, { years: -MOST_YEARS }) >= start
    ? `Must be within ${MOST_YEARS} years of the first day`
    : undefined;
}
