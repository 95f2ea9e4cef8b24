import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import type { photo } from './files.ts';

export function region(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

/** The cards and lines of today's jobs, without their other links. */
export function todaysJobs(page: Page) {
  return region(page, 'Today').getByRole('link', { name: /^(?!Call$|Directions$|Text customer$)/ });
}

export async function typeComment(page: Page, text: string) {
  await page.getByRole('button', { name: 'Add Engineer Comments' }).click();
  await page.getByRole('textbox', { name: 'Engineer Comments' }).fill(text);
}

export async function saveSheet(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function addComment(page: Page, text: string) {
  await typeComment(page, text);
  await saveSheet(page);
}

/** Each is described by its file's name. */
export async function addPhotos(page: Page, photos: Awaited<ReturnType<typeof photo>>[]) {
  await page.getByRole('button', { name: 'Add Images' }).click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Gallery' }).click();
  await (await choosing).setFiles(photos);
  for (const [index, { name }] of photos.entries()) {
    await page.getByRole('textbox', { name: `Description of photo ${index + 1}`, exact: true }).fill(name);
  }
  await saveSheet(page);
}

/** Resolves once the service worker holds the whole app. */
export async function appIsStored(page: Page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}
