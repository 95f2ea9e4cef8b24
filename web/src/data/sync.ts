import { useLiveQuery } from 'dexie-react-hooks';
import { deliveryOf, deliveryOfRecord } from '../offline/delivery.ts';
import type { Delivery } from '../offline/delivery.ts';
import { Failure } from '../offline/failure.ts';
import { queuedIn } from '../offline/outbox.ts';
import type { Draft, Queued } from '../offline/outbox.ts';
import { syncStatus } from '../offline/status.ts';
import type { SyncStatus } from '../offline/status.ts';
import { observable, useObserved } from './observable.ts';
import { activity, databases } from './on-device.ts';
import { useView } from './view.ts';

export { deliveryOf };
export type { Delivery, Draft, Queued, SyncStatus };

const UNREAD = { pending: [], checking: 0, completed: null, arriving: [] };

const REFETCH_MS = 5000;

/** Set while sync's script cannot be fetched, as when the signal goes before the app has been stored. */
const scriptFault = observable<Failure | null>(null);

export async function startSync(): Promise<void> {
  const loaded = await import('./runtime.ts').catch(() => null);
  scriptFault.set(loaded ? null : new Failure('unreachable'));
  if (loaded) loaded.runtime();
  else setTimeout(() => void startSync(), REFETCH_MS);
}

export function useSyncStatus(): SyncStatus {
  const status = syncStatus(useView() ?? UNREAD, useObserved(activity));
  const fault = useObserved(scriptFault);
  return fault ? { ...status, state: 'offline', trouble: fault.message } : status;
}

export async function syncNow(): Promise<void> {
  const { runtime } = await import('./runtime.ts');
  return runtime().engine.syncAll();
}

/** Gives the delivery of the record with a uid. */
export function useDelivery(): (uid: string) => Delivery {
  const view = useView() ?? UNREAD;
  return (uid) => deliveryOfRecord(view, uid);
}

/** Work that the office has but could not put on its job, newest first. */
export function useParkedWork(): Queued[] {
  const log = useLiveQuery(() => queuedIn(databases().outbox, ['sent', 'settled']).catch(() => []), [], []);
  return log.filter((queued) => queued.acknowledged?.parked).toReversed();
}

export function useAllDrafts(): Draft[] {
  return useLiveQuery(
    () =>
      databases()
        .outbox.drafts.toArray()
        .catch(() => []),
    [],
    [],
  );
}
