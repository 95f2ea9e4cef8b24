import { addDays, daysBetween } from './days.ts';
import type { Day, DaySpan } from './days.ts';

// A job or visit is on the list of every day that it spans, so a slip in typing a year must not get through.

const FIRST_YEAR = '1950';
const YEARS_AHEAD = 10;

type SpanFaults = Partial<Record<keyof DaySpan, string>>;

/** Not Luxon, which would slow a large import. It compares correctly even if it is a 29 February that never comes. */
function yearsAfter(day: Day, years: number): string {
  return `${String(Number(day.slice(0, 4)) + years).padStart(4, '0')}${day.slice(4)}`;
}

function isOverAYear({ start, end }: DaySpan): boolean {
  return end > yearsAfter(start, 1);
}

function dayFault(day: Day, today: Day): string | undefined {
  if (day < FIRST_YEAR) return `Cannot be before ${FIRST_YEAR}`;
  return day > yearsAfter(today, YEARS_AHEAD) ? `Cannot be more than ${YEARS_AHEAD} years ahead` : undefined;
}

export function isBookable(day: Day, today: Day): boolean {
  return dayFault(day, today) === undefined;
}

/** Why a job or visit cannot be given these dates. A single day's fault is its start's alone. */
export function bookingFaults(span: DaySpan, today: Day): SpanFaults | undefined {
  const start = dayFault(span.start, today);
  const end = span.end === span.start ? undefined : dayFault(span.end, today);
  if (start || end) return { start, end };
  if (span.end < span.start) return { end: 'Cannot be before the start date' };
  return isOverAYear(span) ? { end: 'Must be within a year of the start date' } : undefined;
}

/** A span keeps its length when its start moves. One of over a year is being corrected, and keeps its end. */
export function endAfterMove(span: DaySpan, newStart: Day): Day {
  if (isOverAYear(span)) return span.end < newStart ? newStart : span.end;
  return addDays(newStart, Math.max(0, daysBetween(span.start, span.end)));
}
