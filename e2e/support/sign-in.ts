import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';

const SESSION_KEY = 'pilotlight.session';

export function syncStatus(page: Page) {
  return page.getByRole('status', { name: 'Sync status' });
}

/** From the welcome screen or "Sign in to sync", through the provider's page and back. */
export async function chooseAtProvider(page: Page, { name }: { name: string }) {
  await page
    .getByRole('button', { name: /^Sign in/ })
    .first()
    .click();
  await page.getByRole('button', { name }).click();
}

export async function signIn(page: Page, person: { name: string }) {
  await chooseAtProvider(page, person);
  await expect(page.getByRole('banner')).toContainText(person.name);
}

/** What the app's origin keeps of a sign-in: MSAL's tokens, the cookie that unlocks them, and whose they are. */
export async function keptSignIn(page: Page) {
  const { origin } = new URL(page.url());
  const stored = await page.evaluate(() => Object.entries<string>(localStorage));
  const kept = stored.filter(([name]) => name.startsWith('msal') || name === SESSION_KEY);
  return {
    cookies: await page.context().cookies(origin),
    origins: [{ origin, localStorage: kept.map(([name, value]) => ({ name, value })) }],
  };
}

/** By the person's name. */
export type SignIns = Map<string, Awaited<ReturnType<typeof keptSignIn>>>;
