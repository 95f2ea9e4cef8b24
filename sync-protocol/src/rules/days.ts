// The engineer's home needs these, and Luxon is slow to start on an old phone. What takes Luxon is in calendar.ts.

/** A calendar day in London, as `YYYY-MM-DD`. Days compare correctly as text. */
export type Day = string;

export interface DaySpan {
  start: Day;
  end: Day;
}

export const FIRM_ZONE = 'Europe/London';

const DAY_MS = 24 * 60 * 60 * 1000;

// Arithmetic on days runs in UTC, where every day has 24 hours.
function toDate(day: Day): Date {
  const date = new Date(day);
  // Some engines read 30 February as a day in March.
  return date.getUTCDate() === Number(day.slice(-2)) ? date : new Date(NaN);
}

/** Throws a RangeError if it is not a date. */
function toDay(date: Date): Day {
  return date.toISOString().slice(0, -'T00:00:00.000Z'.length);
}

let firmClock: Intl.DateTimeFormat | undefined;

/** A date whose UTC fields read as a clock in London does at that moment, to the minute. */
function inLondon(epochMs: number): Date {
  firmClock ??= new Intl.DateTimeFormat('en-GB', { timeZone: FIRM_ZONE, hour: 'numeric', hourCycle: 'h23' });
  // London's clocks are a whole number of hours ahead of UTC.
  const hoursAhead = (Number(firmClock.format(epochMs)) - new Date(epochMs).getUTCHours() + 24) % 24;
  return new Date(epochMs + (hoursAhead * DAY_MS) / 24);
}

export function dayAt(epochMs: number): Day {
  return toDay(inLondon(epochMs));
}

export function addDays(day: Day, days: number): Day {
  return toDay(new Date(toDate(day).getTime() + days * DAY_MS));
}

export function daysBetween(from: Day, to: Day): number {
  return (toDate(to).getTime() - toDate(from).getTime()) / DAY_MS;
}

/** Monday is 1 and Sunday is 7. */
export function weekdayOf(day: Day): number {
  return ((toDate(day).getUTCDay() + 6) % 7) + 1;
}

export function covers({ start, end }: DaySpan, day: Day): boolean {
  return start <= day && day <= end;
}

export function overlaps(a: DaySpan, b: DaySpan): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function eachDay({ start, end }: DaySpan): Day[] {
  return Array.from({ length: Math.max(0, daysBetween(start, end) + 1) }, (_, index) =>
    addDays(start, index),
  );
}

export function daysWithin(span: DaySpan, { dateStart, dateEnd }: { dateStart: Day; dateEnd: Day }): Day[] {
  return eachDay({
    start: dateStart > span.start ? dateStart : span.start,
    end: dateEnd < span.end ? dateEnd : span.end,
  });
}

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

function format(date: Date, pattern: string): string {
  if (Number.isNaN(date.getTime())) return 'Invalid date';
  return pattern.replace(/c+|d+|M+|L+|y+|H+|m+/g, (letters) => {
    const digits = (number: number): string => String(number).padStart(letters.length, '0');
    const name = (full = ''): string =>
      letters.length > 3 ? full : full.slice(0, full === 'September' ? 4 : 3);
    switch (letters[0]) {
      case 'c':
        return name(WEEKDAYS[date.getUTCDay()]);
      case 'd':
        return digits(date.getUTCDate());
      case 'y':
        return digits(letters === 'yy' ? date.getUTCFullYear() % 100 : date.getUTCFullYear());
      case 'H':
        return digits(date.getUTCHours());
      case 'm':
        return digits(date.getUTCMinutes());
      default:
        return letters.length > 2 ? name(MONTHS[date.getUTCMonth()]) : digits(date.getUTCMonth() + 1);
    }
  });
}

/** Day/month/year, or a pattern in Luxon's letters c, d, M, L, y, H and m. No day gives empty text. */
export function formatDay(day: Day | null | undefined, pattern = 'dd/MM/yyyy'): string {
  return day ? format(toDate(day), pattern) : '';
}

export function formatSpan({ start, end }: DaySpan, pattern?: string): string {
  return start === end
    ? formatDay(start, pattern)
    : `${formatDay(start, pattern)} to ${formatDay(end, pattern)}`;
}

export function formatMoment(epochMs: number, pattern = 'dd/MM/yyyy HH:mm'): string {
  return format(inLondon(epochMs), pattern);
}
