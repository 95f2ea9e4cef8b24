import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { liveQuery } from 'dexie';
import { currentSession } from '../auth/session.ts';
import { reopening } from '../offline/databases.ts';
import type { Databases } from '../offline/device.ts';
import type { Activity } from '../offline/engine.ts';
import { openOutbox } from '../offline/outbox.ts';
import type { Extent } from '../offline/read-packs.ts';
import { openReplica } from '../offline/replica.ts';
import { readView } from '../offline/view.ts';
import type { View } from '../offline/view.ts';
import { backgroundAllowed } from './background.ts';
import { observable } from './observable.ts';

// What the first screen reads. Whatever talks to the server is in runtime.ts, which loads after it.
// A page belongs to one user from when it loads until it reloads, so there is one of each of these.

const FIRST_READ_MS = 1000;
const REREAD_MS = 2000;

/** Null until the device's databases have been read. */
export const view = observable<View | null>(null);
/** Set while they cannot be. */
export const storageFault = observable<Error | null>(null);
/** Null until sync has started. */
export const activity = observable<Activity | null>(null);
export const shutOut = observable(false);

const leaving = new AbortController();
/** Aborts when the page stops being its user's. */
export const userLeft = leaving.signal;

export function leaveDevice(): void {
  leaving.abort();
}

/** `first` is for the first read. A partial one is followed by a whole one, once the screen has been drawn. */
function watchView(held: Databases, first: Extent): void {
  let extent = first;
  if (userLeft.aborted) return;
  const watching = liveQuery(() =>
    reopening([held.outbox, held.replica], () => readView(held, extent)),
  ).subscribe(
    (latest) => {
      view.set(latest);
      storageFault.set(null);
      if (latest.partial.length === 0) extent = 'all';
      else {
        watching.unsubscribe();
        void backgroundAllowed.then(() => watchView(held, 'all'));
      }
    },
    (error: Error) => {
      storageFault.set(error);
      setTimeout(() => watchView(held, 'all'), REREAD_MS);
    },
  );
  userLeft.addEventListener('abort', () => watching.unsubscribe());
}

let opened: Databases | undefined;

/** The signed-in user's databases. From their first use, `view` follows them. */
export function databases(): Databases {
  if (opened) return opened;
  const owner = currentSession()?.profile;
  if (!owner) throw new Error('Nobody is signed in.');
  opened = { outbox: openOutbox(owner), replica: openReplica(owner) };
  // A customer's years of history would hold up an engineer's home, which shows none of it.
  const isHome = isEngineer(owner) && location.pathname + location.search === '/';
  watchView(opened, isHome ? 'diary' : 'all');
  return opened;
}

/** Starts reading the device for whoever used it last. It resolves with the first result, or soon without one. */
export function readDevice(): Promise<void> {
  return new Promise((resolve) => {
    if (!currentSession()) return resolve();
    for (const read of [view, storageFault]) read.subscribe(resolve);
    setTimeout(resolve, FIRST_READ_MS);
    // Opened together, where the first read would open one after the other. It meets any fault again.
    for (const db of Object.values(databases())) db.open().catch(() => {});
    // A browser is slow to find its first time zone, so it does that while they open.
    setTimeout(() => dayAt(Date.now()));
  });
}
