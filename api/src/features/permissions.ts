import {
  HELD_DAYS_AHEAD,
  HELD_DAYS_BACK,
  isAdmin,
  isEngineer,
  READ_DAYS_AFTER_VISIT,
} from '@pilotlight/sync-protocol/rules/access';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { and, eq, gte, lte, ne, or, sql } from 'drizzle-orm';
import { Problem } from '../platform/problem.ts';
import { prepared } from '../store/database.ts';
import { workReportKind } from '../store/records.ts';
import { formerVisits, visits } from '../store/tables/visits.ts';
import { workReports } from '../store/tables/work-reports.ts';
import type { Reader, Write } from '../store/write.ts';

// Which rows an engineer may reach. They get the same 403 whether or not the row exists.

type WorkReportRow = typeof workReports.$inferSelect;

const recentVisit = prepared((db) =>
  db
    .select({ id: visits.id })
    .from(workReports)
    // A cross join fixes the order: a customer has few jobs, and an engineer has many visits.
    .crossJoin(visits)
    .where(
      and(
        eq(workReports.customerId, sql.placeholder('customerId')),
        eq(visits.workReportId, workReports.id),
        eq(sql`+${visits.userId}`, sql.placeholder('userId')),
        gte(visits.dateEnd, sql.placeholder('since')),
        // A cancelled visit counts only while the phone holds it, which is how the engineer learns not to go.
        or(
          ne(visits.status, 'cancelled'),
          and(
            gte(visits.dateEnd, sql.placeholder('heldFrom')),
            lte(visits.dateStart, sql.placeholder('heldTo')),
          ),
        ),
      ),
    )
    .limit(1)
    .prepare(),
);

function onJobIn(table: typeof visits | typeof formerVisits): (reader: Reader, jobId: number) => boolean {
  const select = prepared((db) =>
    db
      .select({ userId: table.userId })
      .from(table)
      .where(eq(table.workReportId, sql.placeholder('jobId')))
      .prepare(),
  );
  return ({ db, actor }, jobId) =>
    select(db)
      .all({ jobId })
      .some((row) => row.userId === actor.id);
}

const isAssigned = onJobIn(visits);
const wasAssigned = onJobIn(formerVisits);

export function mayReadCustomer({ db, actor, today }: Reader, customerId: number | undefined): boolean {
  if (isAdmin(actor)) return true;
  if (!isEngineer(actor) || customerId === undefined) return false;
  const [since, heldFrom, heldTo] = [-READ_DAYS_AFTER_VISIT, -HELD_DAYS_BACK, HELD_DAYS_AHEAD].map((days) =>
    addDays(today, days),
  );
  return recentVisit(db).get({ customerId, userId: actor.id, since, heldFrom, heldTo }) !== undefined;
}

export function requireReadableCustomer(reader: Reader, customerId: number | undefined): void {
  if (mayReadCustomer(reader, customerId)) return;
  const detail = `You can see a customer only if you are to visit them, or did in the last ${READ_DAYS_AFTER_VISIT} days.`;
  throw new Problem('forbidden', detail);
}

export function requireSelfOrAdmin({ actor }: Reader, userId: number): void {
  if (!isAdmin(actor) && actor.id !== userId)
    throw new Problem('forbidden', 'You can see only your own time off.');
}

export function readableJob(reader: Reader, id: number): WorkReportRow {
  requireReadableCustomer(reader, workReportKind.find(reader.db, id)?.customerId);
  return workReportKind.get(reader.db, id);
}

/** Queued work is also accepted from someone since taken off the job, who may not have known. */
export function workableJob(
  write: Reader & Partial<Pick<Write, 'source'>>,
  id: number | undefined,
): WorkReportRow {
  const theirs = (jobId: number): boolean =>
    isAssigned(write, jobId) || (write.source === 'sync' && wasAssigned(write, jobId));
  if (!isAdmin(write.actor) && !(isEngineer(write.actor) && id !== undefined && theirs(id))) {
    throw new Problem('forbidden', 'This job is not assigned to you.');
  }
  return workReportKind.get(write.db, id ?? 0);
}
