import { fieldsInHistory, MERGED_WHO } from '@pilotlight/sync-protocol/wire/history';
import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { NUMBERS_KIND } from '@pilotlight/sync-protocol/wire/numbers';
import { fieldSpelling, restName } from '@pilotlight/sync-protocol/wire/rest';
import { and, count, desc, eq, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import {
  accountKind,
  customerKind,
  firmKind,
  userKind,
  visitKind,
  workReportKind,
} from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import type { Slice } from '../paging.ts';
import { moneyEntriesOfJob } from './money-entries.ts';
import { rowAfter, subjectOf } from './subjects.ts';

type Entry = typeof history.$inferSelect;

function spelledChanges({ kind, changes }: Entry): HistoryEntry['changes'] {
  return Object.entries(changes)
    .filter(([name]) => name !== MERGED_WHO)
    .map(([name, { from, to }]) => {
      const schema = fieldsInHistory(kind).find((field) => field.name === name)?.schema;
      const spell = (value: unknown): unknown =>
        schema && value !== null ? fieldSpelling(name, schema).write(value) : value;
      return { field: restName(name), from: spell(from), to: spell(to) };
    });
}

function nameOf(db: Db, userId: unknown): string | null {
  return typeof userId === 'number' ? (userKind.find(db, userId)?.name ?? null) : null;
}

function historyEntry(db: Db, entry: Entry): HistoryEntry {
  const { id, source, action, kind, recordId } = entry;
  return {
    id,
    at: new Date(entry.at).toISOString(),
    arrivedAt: entry.arrivedAt === null ? null : new Date(entry.arrivedAt).toISOString(),
    appuser_id: entry.userId,
    userName: nameOf(db, entry.userId),
    attachedByName: nameOf(db, entry.attachedBy),
    source,
    action,
    kind,
    recordId,
    subject: subjectOf(db, entry),
    customer_id: entry.customerId,
    item_id: entry.workReportId,
    engineerName: kind === visitKind.name ? nameOf(db, rowAfter(db, visitKind, entry)?.userId) : null,
    handedFromName:
      kind === visitKind.name && action === 'changed' ? nameOf(db, entry.changes.userId?.from) : null,
    changes: spelledChanges(entry),
  };
}

const OWNERS = { customerId: customerKind, workReportId: workReportKind, accountId: accountKind };

export type HistoryOwner = { of: keyof typeof OWNERS; id: number } | { of: 'settings' };

function ownedBy(db: Db, owner: HistoryOwner): SQL | undefined {
  if (owner.of === 'workReportId')
    return or(eq(history.workReportId, owner.id), moneyEntriesOfJob(db, owner.id));
  if (owner.of !== 'settings') return eq(history[owner.of], owner.id);
  // Written out, because SQLite cannot match a partial index to a bound value.
  return and(
    sql`${history.action} = 'changed'`,
    inArray(history.kind, [userKind.name, firmKind.name, NUMBERS_KIND]),
  );
}

/** Newest first. A deleted record keeps its history, so only one that never existed is a 404. */
export function historyPage(db: Db, owner: HistoryOwner, slice: Slice): [HistoryEntry[], number] {
  const owned = ownedBy(db, owner);
  const total = db.select({ total: count() }).from(history).where(owned).get()?.total ?? 0;
  if (total === 0 && owner.of !== 'settings') OWNERS[owner.of].get(db, owner.id);
  const newestFirst = db.select().from(history).where(owned).orderBy(desc(history.at), desc(history.id));
  const entries = newestFirst.limit(slice.limit).offset(slice.offset).all();
  return [entries.map((entry) => historyEntry(db, entry)), total];
}
