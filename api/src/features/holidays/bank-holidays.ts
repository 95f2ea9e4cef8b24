import type { Firm } from '@pilotlight/sync-protocol/records/firm';
import { weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import type { BankHoliday } from '@pilotlight/sync-protocol/wire/holidays';
import Holidays from 'date-holidays';
import type { Db } from '../../store/database.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { withOfficeChanges } from './queries.ts';

const NATIONS = { 'england-and-wales': 'ENG', scotland: 'SCT', 'northern-ireland': 'NIR' };

// The library takes several milliseconds to work out a year, so it is asked once, and about these years only.
const FIRST_YEAR = 2000;
const LAST_YEAR = 2099;
const known = new Map<string, BankHoliday[]>();

function officialHolidays(region: Firm['holidayRegion'], year: number): BankHoliday[] {
  const key = `${region} ${year}`;
  const days =
    known.get(key) ??
    new Holidays('GB', NATIONS[region], { types: ['public', 'bank'] })
      .getHolidays(year)
      .map(({ date, name }) => ({ date: date.slice(0, 10), name }))
      // The library lists a day that falls at a weekend as well as its substitute.
      .filter(({ date }) => weekdayOf(date) <= 5);
  known.set(key, days);
  return days;
}

/** The region's bank holidays, in every year that the span touches. */
export function officialHolidaysAround(db: Db, span: DaySpan): BankHoliday[] {
  const { holidayRegion } = firmKind.get(db, FIRM_ID);
  const first = Math.max(Number.parseInt(span.start), FIRST_YEAR);
  const length = Math.min(Number.parseInt(span.end), LAST_YEAR) - first + 1;
  return Array.from({ length }, (_, index) => officialHolidays(holidayRegion, first + index)).flat();
}

export function bankHolidaysIn(db: Db, span: DaySpan): BankHoliday[] {
  return withOfficeChanges(db, officialHolidaysAround(db, span), span);
}
