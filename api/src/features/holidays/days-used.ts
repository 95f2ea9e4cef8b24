import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import {
  holidayDaysUsed,
  holidayYearOf,
  holidayYearStartingIn,
} from '@pilotlight/sync-protocol/rules/holiday-year';
import type { Db } from '../../store/database.ts';
import { firmKind, userKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Reader } from '../../store/write.ts';
import { bankHolidaysIn } from './bank-holidays.ts';
import { findTimeOff } from './queries.ts';

/** The holiday year that starts in `year`, or else the current one. */
export function holidayYear({ db, today }: Reader, year?: number): DaySpan {
  const { holidayYearStartMonth: month } = firmKind.get(db, FIRM_ID);
  return year === undefined ? holidayYearOf(today, month) : holidayYearStartingIn(year, month);
}

export function daysUsedBy(db: Db, userId: number, span: DaySpan): number {
  const bankHolidays = bankHolidaysIn(db, span).map(({ date }) => date);
  const { workingDays } = userKind.get(db, userId);
  return holidayDaysUsed(findTimeOff(db, { userId, span }), span, { workingDays, bankHolidays });
}
