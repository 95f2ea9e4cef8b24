import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import type { PushPayload } from '../../sync-protocol/src/wire/notifications.ts';

export function notificationsShown(page: Page) {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, data }) => ({ title, body, navigate: data }));
  });
}

/** Hands a push to the service worker as a push service would, and waits for it to be shown. */
export async function deliverPush(page: Page, notification: PushPayload['notification']) {
  const { origin } = new URL(page.url());
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const ours = registrations.find(({ scopeURL, isDeleted }) => scopeURL === `${origin}/` && !isDeleted);
      if (ours) resolve(ours.registrationId);
    }),
  );
  await devTools.send('ServiceWorker.enable');
  // Chromium forgets a notification that is asked for while it is on its way to the screen, so wait until it is there.
  const service = 'notifications';
  const displayed = new Promise((resolve) =>
    devTools.once('BackgroundService.backgroundServiceEventReceived', resolve),
  );
  await devTools.send('BackgroundService.startObserving', { service });
  await devTools.send('BackgroundService.setRecording', { service, shouldRecord: true });
  const data = JSON.stringify({ web_push: 8030, notification } satisfies PushPayload);
  await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId: await registered, data });
  await displayed;
  expect(await notificationsShown(page)).toEqual([notification]);
  await devTools.detach();
}
