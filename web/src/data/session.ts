import type { Profile } from '@pilotlight/sync-protocol/records/user';
import { Dexie } from 'dexie';
import { useSyncExternalStore } from 'react';
import {
  currentSession,
  isSamePerson,
  onSessionChange,
  SESSION_KEY,
  setSession,
  storedSession,
} from '../auth/session.ts';
import { databaseName } from '../offline/databases.ts';
import { backgroundAllowed } from './background.ts';
import { releaseRoute } from './last-route.ts';
import { leaveDevice, shutOut } from './on-device.ts';
import { forgetPrivate, PRIVATE } from './remembered.ts';
import { startSync } from './sync.ts';

const SIGN_OUT_TIMEOUT_MS = 5000;
const SHUT_OUT_KEY = 'pilotlight.shut-out';

/** Null when nobody has signed in on this browser. */
export function useProfile(): Profile | null {
  return useSyncExternalStore(onSessionChange, () => currentSession()?.profile ?? null);
}

/** For screens inside the frame, where someone always has. */
export function useMe(): Profile {
  const profile = useProfile();
  if (!profile) throw new Error('Nobody is signed in.');
  return profile;
}

/** Deletes every replica but the stored user's. Outboxes are never touched. */
async function deleteOthersReplicas(): Promise<void> {
  const owner = storedSession()?.profile;
  const names = (await Dexie.getDatabaseNames()).filter(
    (name) => name.startsWith('pilotlight-replica ') && name !== (owner && databaseName('replica', owner)),
  );
  await Promise.all(names.map((name) => Dexie.delete(name)));
}

async function tidy(): Promise<void> {
  // 0.1.0 kept a copy of the next few days' jobs here.
  localStorage.removeItem(`${PRIVATE}glance`);
  await Promise.all([
    // This finishes a logout that was cut short.
    deleteOthersReplicas(),
    // Whoever has logged out is not here to prune their own sent log.
    import('../offline/pruning.ts').then(({ pruneByLastServerTime }) => pruneByLastServerTime()),
  ]);
}

/** Syncs for whoever used the device last, once the first screen is drawn. It follows a change of user in another tab. */
export function resumeSession(): void {
  if (currentSession()) void backgroundAllowed.then(startSync);
  backgroundAllowed.then(tidy).catch(() => {});
  shutOut.subscribe(() => {
    forgetUser();
    sessionStorage.setItem(SHUT_OUT_KEY, 'yes');
    leaveWithoutProvider();
  });
  window.addEventListener('storage', ({ key }) => {
    if (key !== SESSION_KEY && key !== null) return;
    const stored = storedSession();
    if (isSamePerson(stored, currentSession())) return setSession(stored);
    leaveDevice();
    forgetPrivate();
    location.replace('/');
  });
}

/** Whether this tab was signed out by the office. */
export function wasShutOut(): boolean {
  return sessionStorage.getItem(SHUT_OUT_KEY) !== null;
}

function forgetUser(): void {
  leaveDevice();
  localStorage.removeItem(SESSION_KEY);
  sessionStorage.removeItem(SHUT_OUT_KEY);
  releaseRoute();
  forgetPrivate();
}

function leaveWithoutProvider(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith('msal')) localStorage.removeItem(key);
  location.replace('/');
}

/** Deletes the replica. The outbox stays for its owner, and its sent log and drafts still name customers. */
export async function logOut(): Promise<void> {
  const accountId = currentSession()?.accountId;
  forgetUser();
  const timeOut = new Promise((_, reject) => setTimeout(reject, SIGN_OUT_TIMEOUT_MS));
  try {
    await Promise.race([deleteOthersReplicas(), timeOut]);
    const msal = import('./provider.ts').then(({ msalWithSignal }) => msalWithSignal());
    await Promise.race([msal.then((loaded) => loaded.signOut(accountId)), timeOut]);
  } catch {
    leaveWithoutProvider();
  }
}
