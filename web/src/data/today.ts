import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { useSyncExternalStore } from 'react';
import { trustedTime } from '../offline/trusted-time.ts';
import { view } from './on-device.ts';

const CHECK_EVERY_MS = 15_000;

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, CHECK_EVERY_MS);
  const unsubscribe = view.subscribe(onTick);
  document.addEventListener('visibilitychange', onTick);
  return () => {
    clearInterval(timer);
    unsubscribe();
    document.removeEventListener('visibilitychange', onTick);
  };
}

/** The time now, allowing for a device whose clock was wrong at the last sync. */
export function timeNow(): number {
  return trustedTime(Date.now(), view.get()?.completed ?? null);
}

/** Today in London. It is worked out here, so it rolls over with no signal. */
export function useToday(): Day {
  return useSyncExternalStore(subscribe, () => dayAt(timeNow()));
}
