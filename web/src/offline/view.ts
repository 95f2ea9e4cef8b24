import { packKindOf } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { CustomerPack, Pack, SharedPacks } from '@pilotlight/sync-protocol/wire/packs';
import type { Databases } from './device.ts';
import { acknowledgedElsewhere, queuedIn } from './outbox.ts';
import type { Queued } from './outbox.ts';
import { readPacks } from './read-packs.ts';
import type { Extent } from './read-packs.ts';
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
  /** Those of them that are on the device, and of which only the diary has been read. */
  partial: string[];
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

/** The operations and their schemas are slow to start, so they are loaded only when there is work to show. */
let overlays: typeof import('./pending-work.ts') | undefined;

export async function readView({ outbox, replica }: Databases, extent?: Extent): Promise<View> {
  // The outbox is read first. Work settles only after its pack is stored, so it is then in one or the other.
  const { open, doubtful } = await outbox.transaction('r', outbox.operations, outbox.server, async () => ({
    open: await queuedIn(outbox, ['waiting', 'refused', 'sent']),
    doubtful: await acknowledgedElsewhere(outbox, await outbox.server.get('id')),
  }));
  const { state, packs, partial } = await readPacks(replica, extent);
  // After every read, because a live query loses track of those that follow an import.
  if (open.length > 0) overlays ??= await import('./pending-work.ts');
  const pending = overlays?.followingMerges(packs, open) ?? open;
  const laid = overlays?.withPendingWork(packs, pending, state) ?? packs;
  return {
    ...sortPacks(laid),
    pending,
    checking: doubtful.length,
    completed: state?.completed ?? null,
    arriving: [...(state?.arriving ?? []), ...partial],
    partial,
  };
}
