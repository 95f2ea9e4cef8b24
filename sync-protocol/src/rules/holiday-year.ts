import type { TimeOff } from '../records/time-off.ts';
import { addDays, eachDay, weekdayOf } from './days.ts';
import type { Day, DaySpan } from './days.ts';

type Absence = Pick<TimeOff, 'dateStart' | 'dateEnd' | 'kind' | 'halfDay'>;

export function holidayYearStartingIn(year: number, startMonth: number): DaySpan {
  const startIn = (each: number): Day =>
    `${String(each).padStart(4, '0')}-${String(startMonth).padStart(2, '0')}-01`;
  return { start: startIn(year), end: addDays(startIn(year + 1), -1) };
}

export function holidayYearOf(day: Day, startMonth: number): DaySpan {
  const year = Number(day.slice(0, 4));
  const startingThisYear = holidayYearStartingIn(year, startMonth);
  return day >= startingThisYear.start ? startingThisYear : holidayYearStartingIn(year - 1, startMonth);
}

/** Weekdays of holiday within `span`, less bank holidays. Sickness and training count for nothing. */
export function holidayDaysUsed(absences: Absence[], span: DaySpan, bankHolidays: readonly Day[]): number {
  let used = 0;
  for (const { dateStart, dateEnd, kind, halfDay } of absences) {
    if (kind !== 'holiday') continue;
    const start = dateStart > span.start ? dateStart : span.start;
    const end = dateEnd < span.end ? dateEnd : span.end;
    const working = eachDay({ start, end }).filter(
      (day) => weekdayOf(day) <= 5 && !bankHolidays.includes(day),
    );
    used += working.length * (halfDay ? 0.5 : 1);
  }
  return used;
}
