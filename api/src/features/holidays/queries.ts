import type { TimeOff } from '@pilotlight/sync-protocol/records/time-off';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import {
  holidayDaysUsed,
  holidayYearOf,
  holidayYearStartingIn,
} from '@pilotlight/sync-protocol/rules/holiday-year';
import type { ClashingVisit, ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { and, eq, getTableColumns, gte, lte, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { firmKind } from '../../store/records.ts';
import { customers } from '../../store/tables/customers.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { timeOff } from '../../store/tables/time-off.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Reader } from '../../store/write.ts';
import { bankHolidaysIn } from './bank-holidays.ts';

const MAX_CLASHING_VISITS = 1000;

function touching(table: typeof timeOff | typeof visits, { start, end }: DaySpan): SQL | undefined {
  return and(gte(table.dateEnd, start), lte(table.dateStart, end));
}

function listed(db: Db, filter: SQL | undefined): ListedTimeOff[] {
  return db
    .select({ ...getTableColumns(timeOff), engineerName: users.name })
    .from(timeOff)
    .innerJoin(users, eq(users.id, timeOff.userId))
    .where(filter)
    .orderBy(timeOff.dateStart, timeOff.halfDay, timeOff.id)
    .all()
    .map((entry) => ({ ...entry, holidayID: entry.id }));
}

/** Every year's, earliest first. */
export function timeOffOf(db: Db, userId: number): TimeOff[] {
  return db
    .select()
    .from(timeOff)
    .where(eq(timeOff.userId, userId))
    .orderBy(timeOff.dateStart, timeOff.halfDay, timeOff.id)
    .all();
}

export function listedTimeOff(db: Db, id: number): ListedTimeOff {
  return found(listed(db, eq(timeOff.id, id))[0], `Time off ${id}`);
}

/** Earliest first. With no span it is every year's, and with no user everyone's. */
export function findTimeOff(db: Db, { userId, span }: { userId?: number; span?: DaySpan }): ListedTimeOff[] {
  const whose = userId === undefined ? undefined : eq(timeOff.userId, userId);
  return listed(db, and(whose, span && touching(timeOff, span)));
}

/** The holiday year that starts in `year`, or else the current one. */
export function holidayYear({ db, today }: Reader, year?: number): DaySpan {
  const { holidayYearStartMonth: month } = firmKind.get(db, FIRM_ID);
  return year === undefined ? holidayYearOf(today, month) : holidayYearStartingIn(year, month);
}

export function daysUsedBy(db: Db, userId: number, span: DaySpan): number {
  const bankHolidays = bankHolidaysIn(db, span).map(({ date }) => date);
  return holidayDaysUsed(findTimeOff(db, { userId, span }), span, bankHolidays);
}

/** The visits that a user has in a span, earliest first. A cancelled one clashes with nothing. */
export function visitsDuring(db: Db, userId: number, span: DaySpan): ClashingVisit[] {
  const { title, firstName, lastName } = customers;
  return db
    .select({
      ...getTableColumns(visits),
      name: users.name,
      typeOfWork: workReports.typeOfWork,
      customer: { title, firstName, lastName },
    })
    .from(visits)
    .innerJoin(users, eq(users.id, visits.userId))
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(and(eq(visits.userId, userId), touching(visits, span), ne(visits.status, 'cancelled')))
    .orderBy(visits.dateStart, visits.id)
    .limit(MAX_CLASHING_VISITS)
    .all()
    .map(({ customer, ...visit }) => ({ ...visit, customerName: fullName(customer) }));
}
