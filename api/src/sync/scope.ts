import {
  HELD_DAYS_AHEAD,
  HELD_DAYS_BACK,
  isAdmin,
  READ_DAYS_AFTER_VISIT,
} from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { UNDER_WAY } from '@pilotlight/sync-protocol/rules/job-status';
import { and, eq, gte, inArray, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { mayReadCustomer } from '../features/permissions.ts';
import { prepared } from '../store/database.ts';
import type { Db } from '../store/database.ts';
import { inJsonList } from '../store/lists.ts';
import { survivingUid } from '../store/merges.ts';
import { writeMark } from '../store/table-use.ts';
import { customers } from '../store/tables/customers.ts';
import { visits } from '../store/tables/visits.ts';
import { workReports } from '../store/tables/work-reports.ts';
import type { Reader } from '../store/write.ts';

export interface CustomerRef {
  id: number;
  uid: string;
}

const ref = { id: customers.id, uid: customers.uid };
const [from, to, today] = [sql.placeholder('from'), sql.placeholder('to'), sql.placeholder('today')];

// In each of these the unary plus keeps SQLite on the end date's index: few things end in future,
// whereas nearly everything started in the past.
function customersVisited(whose?: SQL): (db: Db) => { all(values: Record<string, unknown>): CustomerRef[] } {
  return prepared((db) =>
    db
      .select(ref)
      .from(visits)
      .innerJoin(workReports, eq(workReports.id, visits.workReportId))
      .innerJoin(customers, eq(customers.id, workReports.customerId))
      .where(and(whose, gte(visits.dateEnd, from), lte(sql`+${visits.dateStart}`, to)))
      .orderBy(sql`${visits.dateEnd} < ${today}`, sql`max(${visits.dateStart}, ${today})`, visits.id)
      .prepare(),
  );
}

const isUsers = eq(visits.userId, sql.placeholder('userId'));
const visitedByUser = customersVisited(isUsers);
const leftUnderWay = customersVisited(and(isUsers, inArray(visits.status, UNDER_WAY)));
const visitedByAnyone = customersVisited();

const withJobs = prepared((db) =>
  db
    .select(ref)
    .from(workReports)
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(and(gte(workReports.dateWorkEnd, from), lte(sql`+${workReports.dateWorkCarriedOut}`, to)))
    .orderBy(sql`max(${workReports.dateWorkCarriedOut}, ${today})`)
    .prepare(),
);

const withUids = prepared((db) =>
  db.select(ref).from(customers).where(inJsonList(customers.uid, 'uids')).prepare(),
);

const lastOfficeScope = prepared(() => ({ asOf: '', customers: [] as CustomerRef[] }));

/** Those with work today or tomorrow. Every admin asks after every change, so it is found once for all of them. */
function officeScope({ db, today: day }: Reader): CustomerRef[] {
  const [last, asOf] = [lastOfficeScope(db), `${day} ${writeMark(db)}`];
  if (last.asOf !== asOf) {
    const soon = { today: day, from: day, to: addDays(day, 1) };
    last.customers = [...withJobs(db).all(soon), ...visitedByAnyone(db).all(soon)];
    last.asOf = asOf;
  }
  return last.customers;
}

/** The customers that a device should hold now, most needed first: today's, those to come, then the rest. */
export function customersInScope(reader: Reader, opened: string[]): CustomerRef[] {
  const { db, actor, today: day } = reader;
  const diary = { today: day, from: addDays(day, -HELD_DAYS_BACK), to: addDays(day, HELD_DAYS_AHEAD) };
  const own = visitedByUser(db).all({ ...diary, userId: actor.id });
  // A visit that was begun stays on Home until it is ended, for as long as its customer may be read.
  const begun = leftUnderWay(db).all({
    ...diary,
    from: addDays(day, -READ_DAYS_AFTER_VISIT),
    userId: actor.id,
  });
  const office = isAdmin(actor) ? officeScope(reader) : [];

  const wanted = new Map([...own, ...office, ...begun].map((customer) => [customer.uid, customer]));
  const others = opened.map((uid) => survivingUid(db, uid)).filter((uid) => !wanted.has(uid));
  const permitted = withUids(db)
    .all({ uids: JSON.stringify(others) })
    .filter((customer) => mayReadCustomer(reader, customer.id));
  return [...wanted.values(), ...permitted];
}
