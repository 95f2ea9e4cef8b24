import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { Operation, OperationResult } from '@pilotlight/sync-protocol/wire/push';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { Problem } from '../platform/problem.ts';
import { parkedWorkKind } from '../store/records.ts';
import { insertRow } from '../store/rows.ts';
import { parkedWork } from '../store/tables/sync.ts';
import { keepUpload } from '../store/uploads.ts';
import type { Write } from '../store/write.ts';
import { IS_CALL_OUT } from './parked-queries.ts';

/** An operation as it reached the server, with its bytes if it had any. */
export interface Arrival {
  operation: Operation;
  upload?: Upload;
}

/** Why the work can never be applied, or null when the fault is the server's and may pass. */
export function reasonToPark(error: unknown): string | null {
  if (error instanceof Problem) return error.body.status < 500 ? error.message : null;
  const repeated = error instanceof Error && 'code' in error && error.code === 'SQLITE_CONSTRAINT_UNIQUE';
  return repeated ? 'It repeats a record that the server already has.' : null;
}

/** A truer reason than that its job may have been deleted, for work on a call-out that is itself parked. */
export function waitsForCallOut(
  { db, actor }: Write,
  operation: Operation,
  error: unknown,
): string | undefined {
  const { workReportUid } = ownersOf(operation);
  if (!(error instanceof Problem) || error.code !== 'not-found' || typeof workReportUid !== 'string')
    return undefined;
  const isItsCallOut = and(
    inArray(parkedWork.state, ['waiting', 'dismissed']),
    eq(parkedWork.authorId, actor.id),
    IS_CALL_OUT,
    sql`${parkedWork.operation} ->> '$.args.workReportUid' = ${workReportUid}`,
  );
  const callOut = db.select().from(parkedWork).where(isItsCallOut).get();
  return callOut && `It waits for ${describeOperation(callOut.operation).title}, which is parked too.`;
}

/** What a check of some bytes found wrong with them, if anything. */
export async function refusalOf(check: Promise<void> | undefined): Promise<Problem | undefined> {
  try {
    await check;
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** Keeps work that cannot be applied, whole, for the office to read. */
export function park(write: Write, { operation, upload }: Arrival, reason: string): OperationResult {
  if (upload) keepUpload(write, upload);
  insertRow(write, parkedWorkKind, {
    operation: { ...operation, doneAt: write.doneAt },
    reason: operation.withdrawn ? `${reason} Its author deleted it before it was sent.` : reason,
    authorId: write.actor.id,
    uploadPath: upload?.path,
    parkedAt: write.now,
  });
  return { id: operation.id, outcome: 'parked', reason };
}
