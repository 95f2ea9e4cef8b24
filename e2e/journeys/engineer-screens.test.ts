import { DEMO_ENGINEERS } from '../../api/src/demo/people.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { region } from '../support/engineer.ts';
import { photo } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';
import { syncStatus } from '../support/sign-in.ts';
import { expect, test } from '../support/test.ts';

// In one worker, so that the demo's firm is invented once.
test.describe.configure({ mode: 'default' });

for (const [size, options] of Object.entries({ narrow: PHONE, wide: DESKTOP })) {
  test(`the demo engineer's screens are accessible when ${size}`, async ({ demo, visit }) => {
    const page = await visit(DEMO_ENGINEERS[0]!, demo.origin, options);
    const dialog = page.getByRole('dialog').last();
    const button = (name: string) => page.getByRole('button', { name, exact: true }).last();

    await expect(syncStatus(page)).toContainText('Up to date');
    await expect(region(page, 'Tomorrow').getByRole('link').first()).toBeVisible();
    await inspect(page, 'home');

    await region(page, 'Today').getByRole('link').first().click();
    await expect(region(page, 'The job')).toBeVisible();
    await inspect(page, 'work-report');
    await button('Show customer details').click();
    await expect(region(page, 'Customer')).toContainText('Service Care Level');
    await expect(region(page, 'Customer')).not.toContainText(/Pay Day|GoCardless|Boiler SN/);
    await inspect(page, 'customer-details');

    await button('View previous work').click();
    await expect(dialog).toContainText('Work Reports');
    await inspect(page, 'previous-work');
    await button('Close').click();

    await button('View Files').click();
    await expect(button('View')).toBeVisible();
    await inspect(page, 'files');
    await dialog.getByRole('button', { name: 'View' }).first().click();
    await expect(dialog.locator('canvas, img')).toBeVisible();
    await inspect(page, 'viewer');
    await page.goBack();
    await page.goBack();

    await button('Add Engineer Comments').click();
    await page.getByRole('textbox').fill('Expansion vessel flat. Recharged to 1 bar.');
    await inspect(page, 'comment');
    await button('Close').click();

    await button('Add Images').click();
    await expect(button('Gallery')).toBeEnabled();
    await page.getByLabel('Choose photos').setInputFiles([await photo(1), await photo(2)]);
    await expect(dialog.getByRole('img', { name: 'Photo 2' })).toBeVisible();
    await inspect(page, 'images');
    await button('Close').click();

    await syncStatus(page).getByRole('link').click();
    await expect(region(page, 'Drafts')).toContainText('Expansion vessel flat');
    await inspect(page, 'sync');
    await page.getByRole('link', { name: 'How to install' }).click();
    await expect(region(page, 'Android')).toBeVisible();
    await inspect(page, 'install');

    await button('Logout').click();
    await button('Log out anyway').click();
    await expect(button('Sign in')).toBeVisible();
    await inspect(page, 'welcome');
  });
}
