import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { and, between, count, desc, eq, lte, sql } from 'drizzle-orm';
import { signedLink } from '../features/files/links.ts';
import type { Slice } from '../features/paging.ts';
import type { Services } from '../features/services.ts';
import type { Db } from '../store/database.ts';
import { survivingUid } from '../store/merges.ts';
import { customerKind, parkedWorkKind, userKind } from '../store/records.ts';
import { parkedWork } from '../store/tables/sync.ts';
import { uploads } from '../store/tables/uploads.ts';
import { findUpload } from '../store/uploads.ts';
import { callOutIn } from './call-out-handler.ts';
import { jobNamedBy } from './named-job.ts';

export type ParkedRow = typeof parkedWork.$inferSelect;

const isWaiting = eq(parkedWork.state, 'waiting');

/** Work that 0.1.0 parked has only its arrival to go by. */
export function doneAtOf({ operation, parkedAt }: ParkedRow): number {
  return operation.doneAt ?? parkedAt;
}

const BATCH_MS = 1000;

/**
 * The time to give parked work on a job. An old app's is dated by its arrival, which a batch can share, so each piece
 * is put a millisecond after the one before. They then keep their order, whichever is attached first.
 */
export function timeOnJob(db: Db, row: ParkedRow): number {
  const isUndated = (each: ParkedRow): boolean => !each.operation.turn && doneAtOf(each) === each.parkedAt;
  if (!isUndated(row)) return doneAtOf(row);
  const inBatch = and(
    eq(parkedWork.authorId, row.authorId),
    lte(parkedWork.id, row.id),
    between(parkedWork.parkedAt, row.parkedAt - BATCH_MS, row.parkedAt),
  );
  const batch = db.select().from(parkedWork).where(inBatch).orderBy(parkedWork.id).all();
  return batch.filter(isUndated).reduce((last, { parkedAt }) => Math.max(parkedAt, last + 1), 0);
}

export function inOrderDone(rows: ParkedRow[]): ParkedRow[] {
  return rows.toSorted((a, b) => doneAtOf(a) - doneAtOf(b) || a.id - b.id);
}

/** Accepting a call-out opens its customer to its author, so the phone's word on who that is will not do. */
function callOutFor(db: Db, { operation }: ParkedRow): ParkedItem['callOutFor'] {
  const callOut = callOutIn(operation);
  if (!callOut) return null;
  const known = customerKind.findByUid(db, survivingUid(db, callOut.customerUid));
  const words = [
    known ? fullName(known) : callOut.customer.lastName,
    oneLineAddress(known ?? callOut.customer),
  ];
  return { customer: words.filter(Boolean).join(', '), isOnRecord: known !== undefined };
}

function parkedItem(services: Services, row: ParkedRow): ParkedItem {
  const { db } = services.store;
  const { id, state, operation, authorId, reason, parkedAt, uploadPath } = row;
  const upload = uploadPath === null ? undefined : findUpload(db, uploadPath);
  return {
    id,
    state,
    ...describeOperation(operation),
    photo: upload
      ? { path: upload.path, mediaType: upload.mediaType, url: signedLink(services, upload.path) }
      : null,
    authorId,
    authorName: userKind.get(db, authorId).name,
    label: operation.label,
    reason,
    doneAt: doneAtOf(row),
    parkedAt,
    workReportId: jobNamedBy(db, operation)?.id ?? null,
    callOutFor: callOutFor(db, row),
  };
}

/** Accepting one takes along the work that is parked on it, so it must not be buried under that. */
export const IS_CALL_OUT = sql`${parkedWork.operation} ->> 'name' = ${logCallOutOperation.name}`;

/** Call-outs, then the last to arrive first, with how many there are in all. */
export function parkedPage(
  services: Services,
  state: ParkedItem['state'],
  slice: Slice,
): [ParkedItem[], number] {
  const { db } = services.store;
  const inState = eq(parkedWork.state, state);
  const newestFirst = db
    .select()
    .from(parkedWork)
    .where(inState)
    .orderBy(desc(IS_CALL_OUT), desc(parkedWork.id));
  const items = newestFirst
    .limit(slice.limit)
    .offset(slice.offset)
    .all()
    .map((row) => parkedItem(services, row));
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

function waitingWork(db: Db): ParkedRow[] {
  return db.select().from(parkedWork).where(isWaiting).all();
}

function linked(waiting: ParkedRow[], chosen: ParkedRow[]): ParkedRow[] {
  const group = new Map(chosen.map((row) => [row.id, row]));
  // A Map's iterator also visits what is added on the way.
  for (const { operation, authorId } of group.values()) {
    const records = new Set(operation.records);
    for (const other of waiting) {
      if (other.authorId === authorId && other.operation.records.some((uid) => records.has(uid)))
        group.set(other.id, other);
    }
  }
  return inOrderDone([...group.values()]);
}

/** `chosen`, and their authors' other waiting work that is linked to them through a record, in the order done. */
export function parkedTogether(db: Db, chosen: ParkedRow[]): ParkedRow[] {
  return linked(waitingWork(db), chosen);
}

export function jobOf({ operation }: ParkedRow): unknown {
  return ownersOf(operation).workReportUid;
}

/** A piece of parked work, and everyone's waiting work that was saved on the same job, in the order done. */
export function rowsOnSameJob(db: Db, chosen: ParkedRow): ParkedRow[] {
  const waiting = waitingWork(db);
  // A correction names no job, but the comment that it corrects does.
  const job = jobOf(chosen) ?? linked(waiting, [chosen]).map(jobOf).find(Boolean);
  const onJob = job ? waiting.filter((row) => jobOf(row) === job) : [];
  return linked(waiting, [chosen, ...onJob]);
}

export function parkedOnSameJob(services: Services, id: number): ParkedItem[] {
  const { db } = services.store;
  return rowsOnSameJob(db, parkedWorkKind.get(db, id)).map((row) => parkedItem(services, row));
}
