import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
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
