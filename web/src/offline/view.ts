import { definitionOf } from '@pilotlight/sync-protocol/operations/catalogue';
import { layOver } from '@pilotlight/sync-protocol/operations/overlay';
import { packKindOf } from '@pilotlight/sync-protocol/wire/packs';
import type { CustomerPack, Pack, SharedPacks } from '@pilotlight/sync-protocol/wire/packs';
import type { Device } from './device.ts';
import { doneAtOf } from './envelope.ts';
import { acknowledgedElsewhere, queuedIn } from './outbox.ts';
import type { Queued } from './outbox.ts';
import { readPacks } from './read-packs.ts';
import type { ReplicaState } from './replica.ts';

export interface Rows {
  customers: CustomerPack[];
  shared: Partial<Omit<SharedPacks, 'parts'>>;
}

/** What the screens show: the server's rows with this user's pending work laid over them. */
export interface View extends Rows {
  /** Work that no pull has confirmed yet, in the order that it was saved. */
  pending: Queued[];
  /** How much acknowledged work a restarted server has yet to vouch for. */
  checking: number;
  completed: ReplicaState['completed'];
  /** The keys of the long packs of which only some has come. */
  arriving: string[];
}

export function sortPacks(packs: Pack[]): Rows {
  const isCustomer = (pack: Pack): boolean => packKindOf(pack) === 'customer';
  return {
    customers: packs.filter(isCustomer).map((pack) => pack.data as CustomerPack),
    shared: Object.fromEntries(
      packs.filter((pack) => !isCustomer(pack)).map((pack) => [pack.key, pack.data]),
    ),
  };
}

export async function readView({ outbox, replica }: Device): Promise<View> {
  // The outbox is read first. Work settles only after its pack is stored, so it is then in one or the other.
  const { open, doubtful } = await outbox.transaction('r', outbox.operations, outbox.server, async () => ({
    open: await queuedIn(outbox, ['waiting', 'refused', 'sent']),
    doubtful: await acknowledgedElsewhere(outbox, await outbox.server.get('id')),
  }));
  const { state, packs } = await readPacks(replica);

  const authorId = state?.profile.id ?? 0;
  let savedAt = 0;
  const laid = open.reduce((under, queued) => {
    const { operation } = queued;
    // Work from a clock that ran ahead is dated afresh as each piece arrives, and must keep its order meanwhile.
    savedAt = Math.max(savedAt, doneAtOf(queued, state?.completed?.clockErrorMs ?? 0));
    const definition = definitionOf(operation);
    const context = { authorId, savedAt, attachment: operation.attachment };
    return definition ? layOver(under, definition, operation.args, context) : under;
  }, packs);
  return {
    ...sortPacks(laid),
    pending: open,
    checking: doubtful.length,
    completed: state?.completed ?? null,
    arriving: state?.arriving ?? [],
  };
}
