import type { Colleague } from '@pilotlight/sync-protocol/records/user';
import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { takesBookings } from '@pilotlight/sync-protocol/rules/access';
import { usualMinutes } from '@pilotlight/sync-protocol/rules/visit-length';
import { customerPackKey } from '@pilotlight/sync-protocol/wire/pack-keys';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { useSyncExternalStore } from 'react';
import type { View } from '../offline/view.ts';
import { useObserved } from './observable.ts';
import { storageFault, view } from './on-device.ts';

export type { View };

/** Everything that the device holds, live, with pending work laid over it. Null until it has been read. */
export function useView(): View | null {
  return useObserved(view);
}

export function useStorageFault(): Error | null {
  return useObserved(storageFault);
}

/** One of the packs besides customers' and the parts. It is undefined until the first sync brings it. */
export function useShared<Key extends keyof View['shared']>(key: Key): View['shared'][Key] {
  return useSyncExternalStore(view.subscribe, () => view.get()?.shared[key]);
}

/** Whether the device has only some of a long pack. */
export function useIsArriving(pack: 'parts' | 'reminders' | CustomerPack): boolean {
  const key = typeof pack === 'string' ? pack : customerPackKey(pack.customer.uid);
  return useSyncExternalStore(view.subscribe, () => view.get()?.arriving.includes(key) === true);
}

export function useEngineers(): Colleague[] {
  return (useShared('users') ?? []).filter(takesBookings);
}

/** How long each kind of work usually takes, in minutes. Until Settings reaches the device, an hour. */
export function useUsualMinutes(): (type: WorkType) => number {
  const firm = useShared('settings')?.firm;
  return (type) => (firm ? usualMinutes(firm, type) : 60);
}

export function useNameOf(): (userId: number | null) => string {
  const users = useShared('users');
  return (userId) => users?.find((user) => user.id === userId)?.name ?? 'The office';
}

export function useIsDeactivated(userId: number): boolean {
  return useShared('users')?.find((user) => user.id === userId)?.active === false;
}
