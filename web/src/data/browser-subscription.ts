import type { Choices } from '@pilotlight/sync-protocol/wire/notifications';
import { currentSession } from '../auth/session.ts';

// The browser's side of notifications. It needs no sign-in and none of the sync code.

const WISH_KEY = 'pilotlight.notifications';

function person(): string | undefined {
  const profile = currentSession()?.profile;
  return profile && `${profile.issuer} ${profile.subject}`;
}

/** What the signed-in user chose, if they turned notifications on here. With it a lost subscription is made again. */
export function wish(): Choices | null {
  const kept = JSON.parse(localStorage.getItem(WISH_KEY) ?? 'null') as {
    by: string;
    choices: Choices;
  } | null;
  return kept && kept.by === person() ? kept.choices : null;
}

export function keepWish(choices: Choices): void {
  localStorage.setItem(WISH_KEY, JSON.stringify({ by: person(), choices }));
}

export function canNotify(): boolean {
  return 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
}

/** Undefined until the app has been stored. */
export async function activeWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.active ? registration : undefined;
}

export async function heldSubscription(): Promise<PushSubscription | null> {
  if (Notification.permission !== 'granted') return null;
  return (await activeWorker())?.pushManager.getSubscription() ?? null;
}

/** It works with no signal: the server then learns of it from the push service. */
export async function turnOff(): Promise<void> {
  localStorage.removeItem(WISH_KEY);
  const old = await heldSubscription();
  if (!old) return;
  const told = fetch('/api/notifications/replace', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ old }),
    // Logging out leaves the page.
    keepalive: true,
  });
  told.catch(() => {});
  await old.unsubscribe();
}
