import { newBrowser } from '../../api/test/push-service.ts';
import { LAUNCH, WHOLE_BROWSER } from '../support/browser.ts';
import { button } from '../support/dialogs.ts';
import { region, typeComment } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { deliverPush, notificationsShown } from '../support/notifications.ts';
import { PEOPLE } from '../support/people.ts';
import { createPhone } from '../support/phone.ts';
import { signIn } from '../support/sign-in.ts';
import { expect, test } from '../support/test.ts';

test.skip(
  Boolean(LAUNCH.executablePath) && !WHOLE_BROWSER.executablePath,
  'The headless shell shows no notification. Install chromium.',
);

/** The real `subscribe` would contact Google. This one gives out each of these in turn, and outlives a reload. */
function standInForPushService(subscriptions: object[]) {
  const held = () => {
    const stored = JSON.parse(localStorage.getItem('held') ?? 'null');
    return stored && { ...stored, unsubscribe: async () => localStorage.removeItem('held') };
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async () => {
    const given = Number(localStorage.getItem('given'));
    localStorage.setItem('given', String(given + 1));
    localStorage.setItem('held', JSON.stringify(subscriptions[given]));
    return held();
  };
}

test('an engineer turns notifications on, and a tap on one opens its job and keeps their draft', async ({
  site,
  complaints,
}) => {
  // Nothing is booked once they are on, so the server has no push to send.
  const book = async (lastName: string) =>
    site.addJob({ customer_id: (await site.addCustomer({ lastName })).id, appuser_id: site.ids.erin });
  const [inHand, urgent] = [await book('Ashworth'), await book('Bhatt')];
  await using opened = new AsyncDisposableStack();
  const phone = opened.adopt(
    createPhone(site.origin, complaints, { isOldest: false, notifies: true }),
    (each) => each.discard(),
  );
  const page = await phone.open();
  await signIn(page, PEOPLE.erin);
  const subscriptions = [newBrowser().subscription, newBrowser().subscription];
  await page.addInitScript(standInForPushService, subscriptions);
  await page.goto('/sync');

  const card = region(page, 'Notifications');
  await button(card, 'Turn on notifications').click();
  await expect(card.getByText('On', { exact: true })).toBeVisible();
  await inspect(page, 'notifications');

  await test.step('a subscription that the browser drops is made again', async () => {
    await page.evaluate(() => localStorage.removeItem('held'));
    const told = page.waitForResponse((reply) => reply.request().method() === 'PUT');
    await page.goto(`/indivworkreports/${inHand.id}`);
    expect((await (await told).json()).subscribed.endpoint).toBe(subscriptions[1]!.endpoint);
  });

  await typeComment(page, 'Half a thought');
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  const navigate = `${site.origin}/indivworkreports/${urgent.uid}`;
  await deliverPush(page, {
    title: 'New visit (urgent)',
    body: 'Wed 1 Jul · 14:00 · Repair · LS6',
    navigate,
  });
  await page.context().serviceWorkers()[0]!
    .evaluate(`registration.getNotifications().then(([notification]) => {
    // Only the browser's own events may be waited on.
    dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
  })`);
  await expect(page.getByRole('main')).toContainText('Bhatt');
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  await expect.poll(() => notificationsShown(page)).toEqual([]);

  await page.goto('/sync');
  await expect(page.getByRole('main')).toContainText('Half a thought');

  await test.step('logging out ends it, in the browser and on the server', async () => {
    await button(page, 'Logout').click();
    const ended = page
      .context()
      .waitForEvent('request', (request) => request.url().endsWith('/notifications/replace'));
    await button(page, 'Log out anyway').click();
    expect((await ended).postDataJSON()).toEqual({ old: subscriptions[1] });
    await expect(button(page, 'Sign in')).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('held'))).toBeNull();
  });
});
