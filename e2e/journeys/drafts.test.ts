import { button, dialog } from '../support/dialogs.ts';
import { saveSheet, typeComment } from '../support/engineer.ts';
import { expect, imagesOf, test, threadOf } from '../support/faults.ts';
import { photo } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';

test('rule 7: picked photos outlast Back and a killed page while they are being prepared', async ({
  site,
  onJob: { page, job },
}) => {
  // A slow phone: it gets through two photos, and no more until the page is loaded again.
  await page.evaluate(() => {
    const { prototype } = HTMLCanvasElement;
    const toBlob = Reflect.get(prototype, 'toBlob');
    let left = 2;
    prototype.toBlob = function (...args) {
      if (left-- > 0) toBlob.apply(this, args);
    };
  });
  const sheet = dialog(page, 'Add Images');
  await button(page, 'Add Images').click();
  const choosing = page.waitForEvent('filechooser');
  await button(sheet, 'Gallery').click();
  await (await choosing).setFiles(await Promise.all([1, 2, 3, 4, 5, 6].map((number) => photo(number))));
  await expect(sheet.getByRole('img', { name: 'Photo 2' })).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Carry on' }).click();
  await expect(sheet.getByRole('textbox')).toHaveCount(6);
  await expect(button(sheet, 'Preparing photos…')).toBeDisabled();
  await inspect(page, 'preparing-photos');

  await page.reload();
  await saveSheet(page);
  await expect.poll(() => imagesOf(site, job)).toHaveLength(6);
});

test('rules 7 and 19: two tabs share one draft, Logout warns of it, and it is sent once', async ({
  site,
  onJob: { page, job },
}) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Add Engineer Comments').click();
  await expect(other.getByRole('textbox')).toHaveValue('');
  await typeComment(page, 'Fan replaced.');
  await expect(other.getByRole('textbox')).toHaveValue('Fan replaced.');
  await other.getByRole('textbox').press('End');
  await other.keyboard.type(' Flue sealed.');
  await expect(page.getByRole('textbox')).toHaveValue('Fan replaced. Flue sealed.');

  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await button(page, 'Logout').click();
  await expect(dialog(page, 'You have unfinished work')).toContainText('Comment for ');
  await inspect(page, 'logout-with-draft');
  await button(page, 'Cancel').click();

  await saveSheet(other);
  await expect(page.getByRole('link', { name: 'Carry on' })).toBeHidden();
  await expect.poll(() => threadOf(site, job)).toBe('Fan replaced. Flue sealed.');
});
