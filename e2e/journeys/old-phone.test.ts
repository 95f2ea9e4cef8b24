import { formOf } from '../../api/test/caller.ts';
import { PHONE } from '../support/browser.ts';
import { pdfOf } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

// Every journey on a phone runs without what iOS 16.4 lacks.

test('a browser older than Safari 16.4 is told what the app needs', async ({ site, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(String.prototype, 'toWellFormed'));
  await page.goto(site.origin);
  await expect(page.getByRole('heading')).toHaveText('This browser is too old');
  await expect(page.getByText('iOS 16.4 or later')).toBeVisible();
});

test('the oldest phone draws a PDF, and one whose viewer fails says so and still hands over the file', async ({
  site,
  visit,
}) => {
  const job = await site.addJob({ appuser_id: site.ids.erin });
  const file = formOf({ image: await pdfOf('Boiler manual'), description: 'Manual' });
  await site.admin.post(`/api/CustomerFiles/?customer_id=${job.customer_id}`, file);
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  expect(await page.evaluate(() => ['any' in AbortSignal, 'Iterator' in window])).toEqual([false, false]);

  const view = page.getByRole('dialog', { name: 'Files' }).getByRole('button', { name: 'View' });
  const viewer = page.getByRole('dialog', { name: 'Manual' });
  await page.getByRole('button', { name: 'View Files' }).click();
  await view.click();
  await expect(viewer).toContainText('Boiler manual');
  // pdf.js skips a font that it fails to load, and leaves the page blank.
  const hasInk = (canvas: HTMLCanvasElement) =>
    canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.includes(0);
  expect(await viewer.locator('canvas').evaluate(hasInk)).toBe(true);
  await viewer.getByRole('button', { name: 'Close' }).click();

  await page.evaluate(() => Reflect.deleteProperty(window, 'ReadableStream'));
  await view.click();
  await expect(viewer).toContainText('The viewer failed in this browser');
  await expect(viewer.getByRole('button', { name: 'Share' })).toBeEnabled();
  await inspect(page, 'pdf-viewer-failed');
  const download = page.waitForEvent('download');
  await viewer.getByRole('button', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
});
