import { useLiveQuery } from 'dexie-react-hooks';
import { deliveryOf, deliveryOfRecord } from '../offline/delivery.ts';
import type { Delivery } from '../offline/delivery.ts';
import { queuedIn } from '../offline/outbox.ts';
import type { Draft, Queued } from '../offline/outbox.ts';
import { syncStatus } from '../offline/status.ts';
import type { SyncStatus } from '../offline/status.ts';
import { useObserved } from './observable.ts';
import { activity, runtime } from './runtime.ts';
import { useView } from './view.ts';

export { deliveryOf };
export type { Delivery, Draft, Queued, SyncStatus };

const UNREAD = { pending: [], checking: 0, completed: null, arriving: [] };

export function useSyncStatus(): SyncStatus {
  return syncStatus(useView() ?? UNREAD, useObserved(activity));
}

export function syncNow(): Promise<void> {
  return runtime().engine.syncAll();
}

/** Gives the delivery of the record with a uid. */
export function useDelivery(): (uid: string) => Delivery {
  const view = useView() ?? UNREAD;
  return (uid) => deliveryOfRecord(view, uid);
}

/** Work that the office has but could not put on its job, newest first. */
export function useParkedWork(): Queued[] {
  const log = useLiveQuery(
    () => queuedIn(runtime().device.outbox, ['sent', 'settled']).catch(() => []),
    [],
    [],
  );
  return log.filter((queued) => queued.acknowledged?.parked).toReversed();
}

export function useAllDrafts(): Draft[] {
  return useLiveQuery(
    () =>
      runtime()
        .device.outbox.drafts.toArray()
        .catch(() => []),
    [],
    [],
  );
}
