import type { TimeOff } from '../records/time-off.ts';
import { addDays, daysWithin, weekdayOf } from './days.ts';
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

/** Which days someone would have worked. */
export interface WorkingPattern {
  workingDays: readonly number[];
  bankHolidays: readonly Day[];
}

export function isWorked(day: Day, { workingDays, bankHolidays }: WorkingPattern): boolean {
  return workingDays.includes(weekdayOf(day)) && !bankHolidays.includes(day);
}

/** Days of holiday within `span` that they would have worked, less any on which they were sick. */
export function holidayDaysUsed(absences: Absence[], span: DaySpan, pattern: WorkingPattern): number {
  const halvesOf = (wanted: Absence['kind']): string[] =>
    absences.flatMap(({ kind, halfDay, ...dates }) => {
      if (kind !== wanted) return [];
      const worked = daysWithin(span, dates).filter((day) => isWorked(day, pattern));
      return worked.flatMap((day) => (halfDay ? [halfDay] : ['am', 'pm']).map((half) => day + half));
    });
  const sick = new Set(halvesOf('sick'));
  return halvesOf('holiday').filter((half) => !sick.has(half)).length / 2;
}
