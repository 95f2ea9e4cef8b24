import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import { currentSession, setSession } from '../auth/session.ts';
import type { Session } from '../auth/session.ts';
import { browserFetch } from '../offline/browser-fetch.ts';
import { openDevice } from '../offline/device.ts';
import type { Device } from '../offline/device.ts';
import { createEngine } from '../offline/engine.ts';
import type { Engine } from '../offline/engine.ts';
import { withSyncLock } from '../offline/lock.ts';
import { scheduleSync, storageBudget } from '../offline/scheduler.ts';
import { eitherSignal } from '../offline/transport.ts';
import { backgroundAllowed } from './background.ts';
import { deviceName } from './device-name.ts';
import { IN_WEB_STORAGE } from './in-web-storage.ts';
import { observable } from './observable.ts';
import { activity, databases, shutOut, userLeft } from './on-device.ts';
import { tokenFor } from './provider.ts';

/** What the server last said had changed. */
export const pokes = observable<Tables>('any');

interface Runtime {
  device: Device;
  engine: Engine;
}

function start({ profile, accountId }: Session): Runtime {
  const device = openDevice({
    owner: { issuer: profile.issuer, subject: profile.subject },
    name: deviceName(navigator.userAgent),
    clock: () => Date.now(),
    databases: databases(),
    // A reply that came after logout would fill the replica again.
    fetch: (path, init) => browserFetch(path, { ...init, signal: eitherSignal(userLeft, init.signal) }),
    token: (options) => tokenFor(currentSession()?.accountId ?? accountId, options),
  });
  const engine = createEngine({
    device,
    lock: withSyncLock,
    budgetBytes: storageBudget,
    onActivity: activity.set,
    onShutOut: () => shutOut.set(true),
    keptElsewhere: IN_WEB_STORAGE,
    onProfile(changes) {
      const session = currentSession();
      if (session) setSession({ ...session, profile: { ...session.profile, ...changes } });
    },
  });

  const scheduling = backgroundAllowed.then(() => scheduleSync({ device, engine, onPoke: pokes.set }));
  void navigator.storage?.persist?.();

  const stop = (): void => {
    engine.stop();
    void scheduling.then((stopSync) => stopSync());
  };
  // They may have logged out while this script was on its way.
  if (userLeft.aborted) stop();
  else userLeft.addEventListener('abort', stop);
  return { device, engine };
}

let started: Runtime | undefined;

/** The signed-in user's device and sync engine, started at first use. */
export function runtime(): Runtime {
  const session = currentSession();
  if (!started && session) started = start(session);
  if (!started) throw new Error('Nobody is signed in.');
  return started;
}
