import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { customerKind } from '../../store/records.ts';
import { forgottenUids } from '../../store/tables/forgotten.ts';
import type { ForgottenUid } from '../../store/tables/forgotten.ts';
import type { Write } from '../../store/write.ts';
import { listAsForgotten } from './commands.ts';
import { figuresIn, FORGOTTEN_LABEL, isDocument } from './figures.ts';
import { isAdrift, isOnRecord, namedIn } from './named-in.ts';

const selectListed = prepared((db) =>
  db
    .select()
    .from(forgottenUids)
    .where(eq(forgottenUids.uid, sql.placeholder('uid')))
    .prepare(),
);

function ownerOf(db: Db, { uid, kind }: ForgottenUid): number | undefined {
  const listed = selectListed(db).get({ uid });
  return listed?.kind === kind ? listed.customerId : undefined;
}

function isOnFormerJob(db: Db, operation: Operation): boolean {
  return ownerOf(db, { uid: String(ownersOf(operation).workReportUid), kind: 'former-job' }) !== undefined;
}

function namedOnLabel(db: Db, { label }: Operation): number | undefined {
  return ownerOf(db, { kind: 'customer', uid: label.customerUid ?? '' });
}

/** The forgotten customer whom an operation is about, if any. */
export function forgottenIn(db: Db, operation: Operation): number | undefined {
  const named = namedIn(operation)
    .map((each) => ownerOf(db, each))
    .find(Boolean);
  const labelled = namedOnLabel(db, operation);
  return (
    named ?? (labelled && !isOnFormerJob(db, operation) && isAdrift(db, operation) ? labelled : undefined)
  );
}

/** A job that a move or a restore took away is someone else's, but a phone may still have it under the old name. */
export function withoutOldLabel(db: Db, operation: Operation): Operation {
  const isOld = isOnFormerJob(db, operation) || namedOnLabel(db, operation) !== undefined;
  return isOld ? { ...operation, label: FORGOTTEN_LABEL } : operation;
}

/**
 * What counts of work that reaches the server after its customer was forgotten, if anything does.
 * Whatever it would have made is theirs too, since a later correction may name nothing else.
 */
export function admitLateWork(write: Write, operation: Operation, customerId: number): Operation | undefined {
  const { db } = write;
  const made = namedIn(operation).filter(({ kind, uid }) => {
    if (isOnRecord(db, uid)) return false;
    return kind === 'record' ? !isDocument(operation) : kind === 'job';
  });
  listAsForgotten(write, customerId, made);
  const figures = figuresIn(db, operation, customerKind.get(db, customerId).uid);
  return figures && { ...figures, resent: undefined };
}
