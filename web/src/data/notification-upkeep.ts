import type { OpenRequest } from '@pilotlight/sync-protocol/wire/notifications';
import { useEffect } from 'react';
import { activeWorker, canNotify, turnOff, wish } from './browser-subscription.ts';
import { draftsWritten } from './draft-writes.ts';
import { userLeft } from './on-device.ts';

/** What is on the lock screen is the last user's too. */
async function leave(): Promise<void> {
  await turnOff();
  for (const shown of (await (await activeWorker())?.getNotifications()) ?? []) shown.close();
}

/** A subscription that the signed-in user did not ask for is one that an earlier user left behind. */
async function keepUp(): Promise<void> {
  if (document.visibilityState !== 'visible') return;
  await (wish() ? (await import('./notifications.ts')).checkNotifications() : turnOff());
}

/** Follows a tap on a notification, and keeps this browser's subscription alive and its own user's. */
export function useNotificationUpkeep(open: (path: string) => unknown): void {
  useEffect(() => {
    if (!canNotify()) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const follow = ({ data, ports: [port] }: MessageEvent<OpenRequest | undefined>): void => {
      if (data?.type !== 'open') return;
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a port takes no origin
      port?.postMessage('opening');
      void draftsWritten().then(() => open(data.path));
    };
    const check = (): void => void keepUp().catch(() => {});
    navigator.serviceWorker.addEventListener('message', follow, { signal });
    document.addEventListener('visibilitychange', check, { signal });
    userLeft.addEventListener('abort', () => void leave().catch(() => {}), { signal });
    check();
    return () => listening.abort();
  }, [open]);
}
