import type { TimeOff } from '@pilotlight/sync-protocol/records/time-off';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { covers } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import type { BankHoliday, ClashingVisit, ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { and, eq, getTableColumns, gte, lte, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { customers } from '../../store/tables/customers.ts';
import { bankHolidayChanges, timeOff } from '../../store/tables/time-off.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';

const MAX_CLASHING_VISITS = 1000;

export function touching(table: typeof timeOff | typeof visits, { start, end }: DaySpan): SQL | undefined {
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

/** The bank holidays in a span, with the office's additions and removals, earliest first. */
export function withOfficeChanges(db: Db, official: BankHoliday[], span: DaySpan): BankHoliday[] {
  const days = new Map(official.map(({ date, name }) => [date, name]));
  for (const { date, name, isHoliday } of db.select().from(bankHolidayChanges).all()) {
    if (isHoliday) days.set(date, name);
    else days.delete(date);
  }
  const within = [...days].filter(([date]) => covers(span, date)).map(([date, name]) => ({ date, name }));
  return within.toSorted((a, b) => a.date.localeCompare(b.date));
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
