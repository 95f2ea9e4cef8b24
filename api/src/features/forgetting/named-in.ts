import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import type { Db } from '../../store/database.ts';
import { survivingUid } from '../../store/merges.ts';
import { applianceKind, commentKind, customerKind, imageKind, workReportKind } from '../../store/records.ts';
import type { ForgottenUid } from '../../store/tables/forgotten.ts';

/** The uids that say whose an operation is, each with the kind of thing that it must be. */
export function namedIn(operation: Operation): ForgottenUid[] {
  const { workReportUid, customerUid, uid } = ownersOf(operation) as Record<string, unknown>;
  const named = [
    { kind: 'customer', uid: customerUid },
    { kind: 'job', uid: workReportUid },
    { kind: 'record', uid },
  ];
  return named.filter((each): each is ForgottenUid => typeof each.uid === 'string');
}

const NAMED_KINDS = [customerKind, workReportKind, applianceKind, commentKind, imageKind];

/** What is on record, under this uid or a survivor's, has an owner of its own, whoever's work also names it. */
export function isOnRecord(db: Db, uid: string): boolean {
  const now = survivingUid(db, uid);
  return NAMED_KINDS.some((kind) => kind.findByUid(db, now));
}

/** Whether only its label says whose it is, as when a restore has lost its job. */
export function isAdrift(db: Db, operation: Operation): boolean {
  const named = namedIn(operation);
  return named.some(({ kind }) => kind === 'job') && !named.some(({ uid }) => isOnRecord(db, uid));
}
