import { freePort } from '../../api/test/free-port.ts';
import { PHONE } from '../support/browser.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { LIKE_AUTH0, startShapedProvider } from '../support/shaped-provider.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import { startServer } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

test('the content policy lets someone sign in at a provider whose endpoints are on another origin', async ({
  visit,
}) => {
  const origin = `http://localhost:${await freePort()}`;
  const provider = await startShapedProvider(LIKE_AUTH0, origin);
  const server = await startServer(origin, provider.settings);
  try {
    const page = await visit(PEOPLE.erin, origin, PHONE);
    await expect(syncStatus(page)).toContainText('Up to date');
    expect(provider.grants).toEqual(['authorization_code']);
    await page.close();
  } finally {
    await server.close();
    provider.stop();
  }
});

test('someone is told to stay signed in, before their first sign-in and once it has ended', async ({
  site,
  page,
}) => {
  const advice = page.getByText('your sign-in ends whenever the phone closes the app');
  await page.setViewportSize(PHONE.viewport);
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  await page.goto(site.origin);
  await expect(advice).toBeVisible();
  await signIn(page, PEOPLE.erin);
  await expect(advice).toBeHidden();

  await page.context().clearCookies();
  await page.reload();
  await expect(syncStatus(page)).toContainText('Sign in to sync');
  await expect(advice).toBeVisible();
  await inspect(page, 'sign-in-ended');
});
