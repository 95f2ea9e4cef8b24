import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import { liveQuery } from 'dexie';
import { currentSession, setSession } from '../auth/session.ts';
import type { Session } from '../auth/session.ts';
import { browserFetch } from '../offline/browser-fetch.ts';
import { reopening } from '../offline/databases.ts';
import { openDevice } from '../offline/device.ts';
import type { Device } from '../offline/device.ts';
import { createEngine } from '../offline/engine.ts';
import type { Activity, Engine } from '../offline/engine.ts';
import { withSyncLock } from '../offline/lock.ts';
import { scheduleSync, storageBudget } from '../offline/scheduler.ts';
import { eitherSignal } from '../offline/transport.ts';
import { readView } from '../offline/view.ts';
import type { View } from '../offline/view.ts';
import { allowBackground, backgroundAllowed } from './background.ts';
import { deviceName } from './device-name.ts';
import { observable } from './observable.ts';
import { tokenFor } from './provider.ts';

// A page belongs to one user from when it loads until it reloads, so there is one of each of these.

const REREAD_MS = 2000;

/** Null until the device's databases have been read. */
export const view = observable<View | null>(null);
/** Set while they cannot be. */
export const storageFault = observable<Error | null>(null);
export const activity = observable<Activity | null>(null);
export const shutOut = observable(false);
/** What the server last said had changed. */
export const pokes = observable<Tables>('any');

interface Runtime {
  device: Device;
  engine: Engine;
  stop(): void;
}

function watchView(device: Device): () => void {
  let again: ReturnType<typeof setTimeout> | undefined;
  const watch = (): { unsubscribe(): void } =>
    liveQuery(() => reopening([device.outbox, device.replica], () => readView(device))).subscribe(
      (latest) => {
        view.set(latest);
        storageFault.set(null);
        allowBackground();
      },
      (error: Error) => {
        storageFault.set(error);
        allowBackground();
        again = setTimeout(() => (watching = watch()), REREAD_MS);
      },
    );
  let watching = watch();
  return () => {
    clearTimeout(again);
    watching.unsubscribe();
  };
}

function start({ profile, accountId }: Session): Runtime {
  // A reply that came after logout would fill the replica again.
  const stopping = new AbortController();
  const device = openDevice({
    owner: { issuer: profile.issuer, subject: profile.subject },
    name: deviceName(navigator.userAgent),
    clock: () => Date.now(),
    fetch: (path, init) =>
      browserFetch(path, { ...init, signal: eitherSignal(stopping.signal, init.signal) }),
    token: (options) => tokenFor(currentSession()?.accountId ?? accountId, options),
  });
  const engine = createEngine({
    device,
    lock: withSyncLock,
    budgetBytes: storageBudget,
    onActivity: activity.set,
    onShutOut: () => shutOut.set(true),
    onProfile(changes) {
      const session = currentSession();
      if (session) setSession({ ...session, profile: { ...session.profile, ...changes } });
    },
  });

  const stopWatching = watchView(device);
  const scheduling = backgroundAllowed.then(() => scheduleSync({ device, engine, onPoke: pokes.set }));
  void navigator.storage?.persist?.();

  return {
    device,
    engine,
    stop() {
      engine.stop();
      stopping.abort();
      void scheduling.then((stopSync) => stopSync());
      stopWatching();
    },
  };
}

let started: Runtime | undefined;

/** The signed-in user's device and sync engine, started at first use. */
export function runtime(): Runtime {
  const session = currentSession();
  if (!started && session) started = start(session);
  if (!started) throw new Error('Nobody is signed in.');
  return started;
}

export function stopRuntime(): void {
  started?.stop();
}
