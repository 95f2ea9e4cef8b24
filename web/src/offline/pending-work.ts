import { definitionOf } from '@pilotlight/sync-protocol/operations/catalogue';
import { layOver } from '@pilotlight/sync-protocol/operations/overlay';
import { afterMerges } from '@pilotlight/sync-protocol/rules/after-merges';
import { packKindOf } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { CustomerPack, Pack } from '@pilotlight/sync-protocol/wire/packs';
import { doneAtOf } from './envelope.ts';
import type { Queued } from './outbox.ts';
import type { ReplicaState } from './replica.ts';

/** The work as the server will take it: on the survivor of whatever has been merged since it was saved. */
export function followingMerges(packs: Pack[], pending: Queued[]): Queued[] {
  const merges = packs.flatMap((pack) =>
    packKindOf(pack) === 'customer' ? (pack.data as CustomerPack).merges : [],
  );
  return pending.map((queued) => afterMerges(queued, merges));
}

/** The packs as they will be once the server has all of this work. */
export function withPendingWork(packs: Pack[], pending: Queued[], state: ReplicaState | undefined): Pack[] {
  // An emptied replica does not know whose a call-out's visit is. Its first pull will.
  if (!state) return packs;
  const authorId = state.profile.id;
  let savedAt = 0;
  return pending.reduce((under, queued) => {
    const { operation } = queued;
    // Work from a clock that ran ahead is dated afresh as each piece arrives, and must keep its order meanwhile.
    savedAt = Math.max(savedAt, doneAtOf(queued, state.completed?.clockErrorMs ?? 0));
    const definition = definitionOf(operation);
    const context = { authorId, savedAt, attachment: operation.attachment };
    return definition ? layOver(under, definition, operation.args, context) : under;
  }, packs);
}
