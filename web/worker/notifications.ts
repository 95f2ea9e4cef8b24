import type { OpenRequest, PushPayload } from '@pilotlight/sync-protocol/wire/notifications';

declare const self: ServiceWorkerGlobalScope;

/** Long enough for a frozen page to wake. */
const ANSWER_MS = 5000;

function contentOf(data: PushMessageData | null): Partial<PushPayload['notification']> {
  try {
    return data?.json().notification ?? {};
  } catch {
    return {};
  }
}

/** A browser ends the subscription of an app that shows nothing, so even an unreadable push is shown. */
export function showPush(data: PushMessageData | null): Promise<void> {
  const { title = 'Pilotlight', body = 'Open the app to see what has changed.', navigate } = contentOf(data);
  return self.registration.showNotification(title, {
    body,
    icon: '/icon-192.png',
    lang: 'en-GB',
    data: navigate,
  });
}

function pathIn(address: unknown): string {
  const own = `${self.location.origin}/`;
  return typeof address === 'string' && address.startsWith(own)
    ? address.slice(own.length).replace(/^[/\\]*/, '/')
    : '/';
}

/** False from a page that is still starting, or is of a release that does not listen. */
function askToOpen(page: WindowClient, path: string): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ type: 'open', path } satisfies OpenRequest, [port2]);
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(true));
    port1.start();
    setTimeout(resolve, ANSWER_MS, false);
  });
}

/** An open app is asked to go there by itself, since loading the page again would cut short whatever it is doing. */
export async function openFrom(notification: Notification): Promise<unknown> {
  notification.close();
  const path = pathIn(notification.data);
  const pages = await self.clients.matchAll({ type: 'window' });
  const page = pages.find(({ frameType }) => frameType === 'top-level');
  if (!page) return self.clients.openWindow(path);
  await page.focus().catch(() => {});
  return (await askToOpen(page, path)) || page.navigate(path);
}

/** If this fails, or the browser does not say what it had, the app puts it right when it is next opened. */
export async function followSubscription(change: PushSubscriptionChangeEvent): Promise<void> {
  const old = change.oldSubscription;
  if (!old) return;
  const next =
    change.newSubscription ??
    (await self.registration.pushManager.subscribe(old.options).catch(() => undefined));
  await fetch('/api/notifications/replace', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ old, next }),
  });
}
