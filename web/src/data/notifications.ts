import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { notificationsSchema } from '@pilotlight/sync-protocol/wire/notifications';
import type { Choices, Notifications } from '@pilotlight/sync-protocol/wire/notifications';
import { useEffect } from 'react';
import { currentSession } from '../auth/session.ts';
import { describeError, isFailure } from '../offline/failure.ts';
import { parsedBy } from '../offline/transport.ts';
import {
  activeWorker,
  canNotify,
  heldSubscription,
  keepWish,
  turnOff,
  wish,
} from './browser-subscription.ts';
import { observable, useObserved } from './observable.ts';
import { userLeft } from './on-device.ts';
import { runtime } from './runtime.ts';
import { useSyncStatus } from './sync.ts';

export type NotificationStatus =
  | { state: 'checking' | 'unsupported' | 'blocked' | 'not-stored' | 'demo' | 'off' }
  /** The browser has the subscription, and the server has the same one. */
  | { state: 'on'; choices: Choices; trouble: string }
  /** The server could not be asked. `isHeld` says whether the browser has a subscription. */
  | { state: 'unknown'; isHeld: boolean; advice: string };

const NO_CHOICES: Choices = { callOuts: false, unsafeAppliances: false };

const status = observable<NotificationStatus>({ state: 'checking' });

let last: Promise<unknown> = Promise.resolve();

/** One at a time, or a check could undo a tap. */
function inTurn(step: () => Promise<NotificationStatus>): Promise<void> {
  const done = last.then(step).then(status.set);
  last = done.catch(() => {});
  return done;
}

function ask(body?: object): Promise<Notifications> {
  const call = { path: '/api/notifications', method: body ? 'PUT' : 'GET', body };
  return runtime().device.transport({ ...call, read: parsedBy(notificationsSchema) });
}

function statusFrom(
  { publicKey, subscribed }: Notifications,
  held: PushSubscription | null,
): NotificationStatus {
  if (publicKey === null) return { state: 'demo' };
  if (!subscribed || subscribed.endpoint !== held?.endpoint) return { state: 'off' };
  const { callOuts, unsafeAppliances, trouble } = subscribed;
  return { state: 'on', choices: { callOuts, unsafeAppliances }, trouble };
}

async function tellServer(subscription: PushSubscription, choices: Choices): Promise<NotificationStatus> {
  const me = currentSession()?.profile;
  const reply = await ask({ subscription, ...(me && isAdmin(me) && choices) });
  if (!userLeft.aborted) keepWish(choices);
  return statusFrom(reply, subscription);
}

/** One that the server does not know may be dead, or tied to other keys, so it is never used again. */
async function subscribeAfresh(
  applicationServerKey: string | null,
  choices: Choices,
): Promise<NotificationStatus> {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw new Error('This browser could not reach its push service. Check your signal, and try again.');
    });
  return tellServer(subscription, choices);
}

function adviceFor(error: unknown): string {
  if (isFailure(error, 'unreachable')) return 'Come back here when you have a signal.';
  return isFailure(error, 'sign-in') ? 'Sign in, then come back here.' : describeError(error);
}

/** Kept from the last check, so that a tap need not wait for the server before it subscribes. */
let publicKey: string | null = null;

async function findOut(): Promise<NotificationStatus> {
  if (!canNotify()) return { state: 'unsupported' };
  if (Notification.permission === 'denied') return { state: 'blocked' };
  if (!(await activeWorker())) return { state: 'not-stored' };
  const held = await heldSubscription().catch(() => null);
  try {
    const known = await ask();
    ({ publicKey } = known);
    const [found, wanted] = [statusFrom(known, held), wish()];
    if (found.state !== 'off' || !wanted || Notification.permission !== 'granted') return found;
    // Safari subscribes only for a tap, so there it stays off and says so.
    return await subscribeAfresh(publicKey, wanted).catch(() => found);
  } catch (error) {
    return { state: 'unknown', isHeld: held !== null && wish() !== null, advice: adviceFor(error) };
  }
}

let nextCheck: Promise<void> | undefined;

/** Asks the browser and the server, and subscribes again if either has lost what the user asked for. */
export function checkNotifications(): Promise<void> {
  // On a weak link they would otherwise pile up ahead of a tap.
  return (nextCheck ??= inTurn(() => {
    nextCheck = undefined;
    return findOut();
  }));
}

/** It is checked again after each sync, and on coming back from the phone's settings. */
export function useNotificationStatus(): NotificationStatus {
  const { asOf, state } = useSyncStatus();
  const isOffline = state === 'offline';
  useEffect(() => void checkNotifications(), [asOf, isOffline]);
  useEffect(() => {
    const check = (): void => void checkNotifications();
    if (canNotify()) void navigator.serviceWorker.ready.then(check);
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, []);
  return useObserved(status);
}

/** Call it straight from a tap, or iOS does not ask. */
async function askPermission(): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') return;
  await checkNotifications();
  if (Notification.permission !== 'denied')
    throw new Error('Tap again, and choose Allow when you are asked.');
}

export async function turnNotificationsOn(): Promise<void> {
  await askPermission();
  if (Notification.permission === 'granted')
    await inTurn(() => subscribeAfresh(publicKey, wish() ?? NO_CHOICES));
}

export function turnNotificationsOff(): Promise<void> {
  return inTurn(() => turnOff().then(() => ({ state: 'off' })));
}

export function chooseNotifications(choices: Choices): Promise<void> {
  return inTurn(async () => {
    const held = await heldSubscription();
    return held ? tellServer(held, choices) : findOut();
  });
}

/** For the demo. The browser shows it by itself, with no push service. */
export async function showExample({ title, body }: { title: string; body: string }): Promise<void> {
  await askPermission();
  if (Notification.permission === 'granted')
    await (await activeWorker())?.showNotification(`Example: ${title}`, { body, icon: '/icon-192.png' });
}
