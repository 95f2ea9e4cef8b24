import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { and, count, desc, eq, sql } from 'drizzle-orm';
import { signedLink } from '../features/files/links.ts';
import type { Slice } from '../features/paging.ts';
import type { Services } from '../features/services.ts';
import type { Db } from '../store/database.ts';
import { parkedWork } from '../store/tables/sync.ts';
import { uploads } from '../store/tables/uploads.ts';
import { users } from '../store/tables/users.ts';
import { jobNamedBy } from './named-job.ts';

export type ParkedRow = typeof parkedWork.$inferSelect;

const isWaiting = eq(parkedWork.state, 'waiting');

/** Work that 0.1.0 parked has only its arrival to go by. */
export function doneAtOf({ operation, parkedAt }: ParkedRow): number {
  return operation.doneAt ?? parkedAt;
}

/** Newest first, with how many there are in all. */
export function parkedPage(
  services: Services,
  state: ParkedItem['state'],
  slice: Slice,
): [ParkedItem[], number] {
  const { db } = services.store;
  const inState = eq(parkedWork.state, state);
  const rows = db
    .select({ row: parkedWork, authorName: users.name, upload: uploads })
    .from(parkedWork)
    .innerJoin(users, eq(users.id, parkedWork.authorId))
    .leftJoin(uploads, eq(uploads.path, parkedWork.uploadPath))
    .where(inState)
    .orderBy(desc(parkedWork.id))
    .limit(slice.limit)
    .offset(slice.offset)
    .all();
  const items = rows.map(({ row: { id, operation, authorId, reason, parkedAt }, authorName, upload }) => ({
    id,
    state,
    ...describeOperation(operation),
    photo: upload && {
      path: upload.path,
      mediaType: upload.mediaType,
      url: signedLink(services, upload.path),
    },
    authorId,
    authorName,
    label: operation.label,
    reason,
    parkedAt,
    workReportId: jobNamedBy(db, operation)?.id ?? null,
  }));
  return [items, db.select({ total: count() }).from(parkedWork).where(inState).get()?.total ?? 0];
}

export function waitingFrom(db: Db, authorId: number): { items: number; bytes: number } {
  const bytes = sql<number>`total(${uploads.sizeBytes}) + total(octet_length(${parkedWork.operation}))`;
  const totals = db
    .select({ items: count(), bytes })
    .from(parkedWork)
    .leftJoin(uploads, eq(uploads.path, parkedWork.uploadPath))
    .where(and(isWaiting, eq(parkedWork.authorId, authorId)))
    .get();
  return totals ?? { items: 0, bytes: 0 };
}

/** `chosen`, and the author's other waiting work that is linked to it through a record, in order of arrival. */
export function parkedTogether(db: Db, chosen: ParkedRow): ParkedRow[] {
  const waiting = db
    .select()
    .from(parkedWork)
    .where(and(isWaiting, eq(parkedWork.authorId, chosen.authorId)))
    .all();
  const group = new Map([[chosen.id, chosen]]);
  // A Map's iterator also visits what is added on the way.
  for (const { operation } of group.values()) {
    const records = new Set(operation.records);
    for (const other of waiting) {
      if (other.operation.records.some((uid) => records.has(uid))) group.set(other.id, other);
    }
  }
  return [...group.values()].toSorted((a, b) => a.id - b.id);
}
