import { DESKTOP } from '../support/browser.ts';
import { region } from '../support/engineer.ts';
import { PEOPLE } from '../support/people.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { button } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

// An old address is answered with a 404 that names the survivor.
test.use({ requestsMayFail: true });

test('the office merges duplicates, and old addresses lead to the survivor', async ({ site, visit }) => {
  const phone = '07700 900123';
  const older = await site.addCustomer({
    phone,
    serialNumber: 'AC30-1',
    lastService: '2025-01-10',
    serviceCareComments: 'Dog in the yard.',
    landlordName: 'Aire Lettings',
  });
  const newer = await site.addCustomer({
    title: '',
    firstName: '',
    lastName: 'Bell',
    phone,
    email: 'ada@example.com',
    serialNumber: 'AC30-1',
    lastService: '2026-03-01',
    serviceCareComments: 'Key at number 3.',
    landlordName: 'Aire Lettings Ltd',
  });
  await site.addJob({ customer_id: older.id });
  const page = await visit(PEOPLE.admin, `${site.origin}/indivCust/${older.id}`, DESKTOP);
  const line = (label: string) => page.getByRole('row', { name: new RegExp(`^${label}`) });

  await test.step('two customers are compared, swapped and merged', async () => {
    await page.getByRole('link', { name: 'Merge' }).click();
    await page.getByRole('searchbox').fill('bell');
    await expect(region(page, 'Or find another')).toContainText('Bell');
    await inspectBothSizes(page, 'merge-choose');
    await region(page, 'Likely duplicates').getByRole('link', { name: /Bell/ }).click();
    await expect(page.getByRole('alert')).toContainText('The names differ');
    await expect(line('Email')).toContainText('ada@example.comCopied');
    await expect(line('Last Name')).toContainText('BellOverruled');
    await inspectBothSizes(page, 'merge-customers');

    await button(page, 'Swap').click();
    await expect(line('Last Name')).toContainText('AshworthOverruled');
    await expect(region(page, 'What will happen')).toContainText(/1 job, 1 appliance.* to Bell.*becomes one/);
    await button(page, 'Merge').click();
    await expect(region(page, 'History')).toContainText(
      new RegExp(`merged customer ${older.id} \\(Mrs Ada Ashworth.*Bell \\(overruled: Ashworth`),
    );
    await inspectBothSizes(page, 'merge-history');
  });

  await test.step('each old address leads to the survivor', async () => {
    for (const start of [
      '/indivCust/',
      '/updateCustomer/',
      '/add/?cus=1&cusID=',
      '/workreports?customer_id=',
    ]) {
      await page.goto(start + older.id);
      await expect(page).toHaveURL(site.origin + start + newer.id);
      await expect(page.getByRole('main')).toContainText(/Bell|07700/);
    }
    await page.goto(`/customer/${newer.id}/merge?with=${older.id}`);
    await expect(page.getByRole('link', { name: `Open customer ${newer.id}` })).toBeVisible();
  });

  await test.step('what was typed for a new customer is merged into the one on record', async () => {
    await page.goto('/add/?cus=0');
    await page.getByLabel('Last Name').fill('Bell');
    await page.getByLabel('First Name').fill('Ada');
    await page.getByLabel('Phone', { exact: true }).fill(phone);
    await expect(button(page, 'Add and merge with Bell')).toBeVisible();
    await inspectBothSizes(page, 'merge-warning');
    await button(page, 'Add and merge with Bell').click();
    await expect(line('First Name')).toContainText('AdaCopied');
    await button(page, 'Merge').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada Bell');
    await expect(page).toHaveURL(`${site.origin}/indivCust/${newer.id}`);
  });

  await test.step('an edit that shows a duplicate is saved, and then compared', async () => {
    const third = await site.addCustomer({ address: '7 Kiln Row' });
    await page.goto(`/updateCustomer/${third.id}`);
    await page.getByLabel('Phone', { exact: true }).fill(phone);
    await button(page, 'Update and merge with Ada Bell').click();
    await expect(line('Phone')).toHaveText(`Phone${phone}${phone}`);
    await expect(page.getByRole('alert').filter({ hasText: 'The addresses differ' })).toBeVisible();
  });

  await test.step('two accounts are merged', async () => {
    await page.goto(`/accounts/${older.account_id}/merge`);
    await region(page, 'Likely duplicates').getByRole('link').click();
    await expect(line('Name')).toContainText('Overruled');
    await inspectBothSizes(page, 'merge-accounts');
    await button(page, 'Merge').click();
    await expect(page).toHaveURL(`${site.origin}/accounts/${newer.account_id}`);
    expect((await site.admin.get('/api/accounts'))[1]).toBe(1);
  });
});
