import { PHONE } from '../support/browser.ts';
import { region } from '../support/engineer.ts';
import { box, button } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test('the office downloads what is held about a customer, and then forgets them', async ({ site, visit }) => {
  const details = {
    title: 'Mrs',
    firstName: 'Siân',
    lastName: 'Quillfeather',
    landlordName: 'Owen Quillfeather',
  };
  const customer = await site.admin.post('/api/customer', { ...details, address: '4 Kiln Row' });
  const job = await site.admin.post(`/api/items/${customer.id}`, {
    comments: 'Key under the Quillfeathers’ mat',
  });
  const page = await visit(PEOPLE.admin, `${site.origin}/customer`);
  const remembered = () => page.evaluate(() => JSON.stringify(localStorage).toLowerCase());
  await page.getByRole('searchbox', { name: 'Quick Search' }).fill('quillfeather');
  await expect.poll(remembered).toContain('quillfeather');
  await page.goto(`${site.origin}/indivCust/${customer.id}`);
  const dialog = page.getByRole('dialog');

  await button(page, 'Download their data').click();
  await expect(dialog).toContainText('earlier tenant');
  const download = page.waitForEvent('download');
  await button(dialog, 'Download').click();
  expect((await download).suggestedFilename()).toBe(`customer-${customer.id}.zip`);

  await button(page, 'Forget…').click();
  await expect(dialog).toContainText('The account Owen Quillfeather, which has no other home.');
  await expect(dialog).toContainText('cancelled, on 1 job');
  const name = box(page, 'Type Siân Quillfeather to confirm');
  await name.fill('Quillfeather');
  await expect(button(dialog, 'Forget')).toBeDisabled();
  await name.fill('sian  quillfeather');
  await inspect(page, 'forget', '[role=dialog]');
  await button(dialog, 'Forget').click();

  await expect(page.getByText(/^Forgotten on/)).toBeVisible();
  await expect(region(page, 'History')).toContainText('forgot the customer');
  await expect(page.getByRole('link', { name: /^(Edit|Book|Merge|Add work report)$/ })).toHaveCount(0);
  await expect.poll(remembered).not.toContain('quillfeather');
  await expect(page.locator('body')).not.toContainText('Quillfeather');

  await page.setViewportSize(PHONE.viewport);
  await region(page, 'Work Reports').getByRole('link', { name: 'View' }).click();
  await expect(page).toHaveURL(new RegExp(`/${job.id}$`));
  await expect(page.getByText('This customer has been forgotten')).toBeVisible();
  await expect(page.getByRole('main').getByRole('button', { name: /Add|Assign/ })).toHaveCount(0);
  await inspect(page, 'forgotten-job');
});
