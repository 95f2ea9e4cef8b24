import { and, eq, gt, sql } from 'drizzle-orm';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { directInsert } from './direct.ts';
import type { Belonging, RecordKind, RecordTable, RowOf } from './kinds.ts';
import { history } from './tables/history.ts';
import { workReports } from './tables/work-reports.ts';
import type { Write } from './write.ts';

type Entry = typeof history.$inferSelect;

/** A row of the named kind as it was and as it is. A new one has no `before`, and a deleted one no `after`. */
export interface RowChange {
  kind: string;
  before?: object;
  after?: object;
}

const customerOfJob = prepared((db) =>
  db
    .select({ id: workReports.customerId })
    .from(workReports)
    .where(eq(workReports.id, sql.placeholder('workReportId')))
    .prepare(),
);

const insertEntry = directInsert(history);

/** Marks a row's packs as changed, and gives the customer and job that it is under. */
export function touch(write: Write, belonging: Belonging): Belonging {
  const { customerId, workReportId, topics = [], unit, outsidePacks } = belonging;
  const owner = customerId ?? (workReportId && customerOfJob(write.db).get({ workReportId })?.id);
  if (owner && !outsidePacks) write.touched.addUnit(`customer:${owner}`, unit);
  for (const topic of topics) write.touched.addUnit(topic, unit);
  return { customerId: owner, workReportId };
}

/** Notes what happened to a row, and marks the packs that it was and is in. */
export function recordHistory<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  {
    action,
    changes,
    row,
    before,
  }: Pick<Entry, 'action' | 'changes'> & { row: RowOf<Table>; before?: RowOf<Table> },
): void {
  if (before) touch(write, kind.belongs(before));
  const belonging = kind.belongs(row);
  const { customerId = null, workReportId = null } = touch(write, belonging);
  insertEntry(write.db, {
    kind: kind.name,
    recordId: row.id,
    deletedUid: action === 'deleted' ? row.uid : null,
    version: row.version,
    action,
    changes,
    customerId,
    workReportId,
    accountId: belonging.accountId ?? null,
    userId: write.actor.id || null,
    source: write.source,
    at: write.doneAt,
    arrivedAt: write.doneAt === write.now ? null : write.now,
    attachedBy: write.attachedBy ?? null,
  } satisfies Omit<Entry, 'id'>);
  const change = action === 'deleted' ? { before: row } : { before, after: row };
  write.store.onRowChange?.(write, { kind: kind.name, ...change });
}

export function fieldsChangedSince(db: Db, since: Pick<Entry, 'kind' | 'recordId' | 'version'>): Set<string> {
  const entries = db
    .select({ changes: history.changes })
    .from(history)
    .where(
      and(
        // Written out, because SQLite cannot match a partial index to a bound value.
        sql`${history.action} = 'changed'`,
        eq(history.kind, since.kind),
        eq(history.recordId, since.recordId),
        gt(history.version, since.version),
      ),
    )
    .all();
  return new Set(entries.flatMap((entry) => Object.keys(entry.changes)));
}

/** What a deleted record held. */
export function lostValues(db: Db, uid: string): Entry['changes'] | undefined {
  return db.select({ changes: history.changes }).from(history).where(eq(history.deletedUid, uid)).get()
    ?.changes;
}

export function wasDeleted(db: Db, uid: string): boolean {
  return lostValues(db, uid) !== undefined;
}
