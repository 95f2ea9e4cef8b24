import type { Page } from '@playwright/test';
import { readPdf } from '../../api/test/pdf-text.ts';
import { dayAt, formatDay } from '../../sync-protocol/src/rules/days.ts';
import { countActions } from '../support/actions.ts';
import { drawSignature, tap, textbox } from '../support/documents.ts';
import { appIsStored, region } from '../support/engineer.ts';
import { box, button } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

const FIRM = { name: 'Kirkgate Heating', address: '4 Dock Street\nLeeds', vatNumber: 'GB 999 9999 73' };

async function invoiceFromItsPage(page: Page, number: string) {
  await expect(button(region(page, 'Money'), 'Invoice')).toBeVisible();
  return countActions(page, async () => {
    await button(region(page, 'Money'), 'Invoice').click();
    await button(page, 'Issue').click();
    await button(page.getByRole('dialog'), 'Issue invoice').click();
    await expect(page.getByRole('heading', { name: number, level: 1 })).toBeVisible();
  });
}

test('a quote, its deposit, the job and a payment on the doorstep end in an invoice with nothing owing', async ({
  site,
  visit,
  phone,
}) => {
  await site.admin.put('/api/settings', FIRM);
  const customer = await site.addCustomer();
  const today = dayAt(Date.now());
  const office = await visit(PEOPLE.admin, `${site.origin}/indivCust/${customer.id}`);
  const dialog = office.getByRole('dialog');

  await test.step('the quote is written, sent and accepted', async () => {
    await office.getByRole('link', { name: 'New quote' }).click();
    await box(office, 'Summary').fill('Replace the cylinder');
    await box(office, 'Line 1, description').fill('Cylinder, supplied and fitted');
    await box(office, 'Line 1, unit price').fill('1,000');
    await box(office, 'Deposit').fill('300');
    await button(office, 'Save draft').click();
    await button(office, 'Mark as sent').click();
    await button(dialog, 'Mark as sent').click();
    await button(office, 'Accept').click();
    await box(dialog, 'Day of the job').fill(formatDay(today));
    await dialog.getByRole('checkbox', { name: /early start/ }).check();
    await button(dialog, 'Accept quote').click();
    await expect(dialog).toBeHidden();
    await inspect(office, 'quote');
  });

  await test.step('the deposit is paid', async () => {
    await region(office, 'Where it stands')
      .getByRole('link', { name: /INV-0001/ })
      .click();
    await expect(region(office, 'Balance')).toContainText('£300.00 owed');
    await button(office, 'Record payment').click();
    await dialog.getByRole('button', { name: /^Record/ }).click();
    await expect(region(office, 'Balance')).toContainText('Nothing owed');
  });

  const [{ item_id: jobId }] = (await site.admin.get(`/api/schedule?from=${today}&to=${today}`)).unassigned;
  await site.admin.post('/api/appUsers', { item_id: jobId, appuser_id: site.ids.erin });

  await test.step('with no signal, the engineer finishes and takes the rest', async () => {
    const page = await phone.open();
    await signIn(page, PEOPLE.erin);
    await expect(syncStatus(page)).toContainText('Up to date');
    await appIsStored(page);
    await page.context().setOffline(true);
    for (const name of ['On the way', 'On site', 'Finish']) {
      const step = { name, exact: true };
      await page.getByRole('button', step).or(page.getByRole('link', step)).click();
    }
    await textbox(page, 'Work done').fill('Fitted the new cylinder.');
    await tap(page, 'Record a payment');
    await textbox(page, 'Amount (£)').fill('900');
    await page.getByRole('radio', { name: 'Card' }).check();
    await tap(page, 'Save £900.00');
    await tap(page, 'Next');
    await drawSignature(page, "Customer's signature");
    await tap(page, 'Done');
    await expect(page.getByRole('dialog')).toContainText('Saved on this device');
    await page.getByRole('link', { name: 'Back to my jobs' }).click();
    await page.context().setOffline(false);
    await expect(syncStatus(page)).toContainText('Up to date');
    const [[sheet]] = await site.admin.get(`/api/jobsheets?customer_id=${customer.id}`);
    const pdf = await fetch(await site.admin.get(`/api/jobsheets/file/${sheet.path}`));
    expect((await readPdf(await pdf.bytes())).text).toMatch(/received.*£900\.00/i);
  });

  await office.goto(`${site.origin}/indivworkreports/${jobId}`);
  await invoiceFromItsPage(office, 'INV-0002');
  await expect(region(office, 'Balance')).toContainText('Nothing owed');
  await inspect(office, 'invoice');
  expect((await site.admin.get(`/api/invoices?item_id=${jobId}`))[0]).toMatchObject([
    { total: 300, vat: 50, balance: 0 },
    { total: 900, vat: 150, balance: 0, payments: [{ amount: 900, method: 'card' }] },
  ]);
});

test('an ordinary finished job is invoiced in 3 actions', async ({ site, visit }) => {
  await site.admin.put('/api/settings', FIRM);
  const job = await site.addJob({ appuser_id: site.ids.erin, costOfWork: 85 });
  const [{ id }] = await site.admin.get(`/api/appUsers/${job.id}`);
  await site.admin.put(`/api/appUsers/${id}`, { status: 'done' });
  const page = await visit(PEOPLE.admin, `${site.origin}/indivworkreports/${job.id}`);

  expect(await invoiceFromItsPage(page, 'INV-0001')).toBe(3);
  await expect(region(page, 'Balance')).toContainText('£102.00 owed');
  await page.getByRole('link', { name: 'Money', exact: true }).click();
  await page.getByRole('tab', { name: /Unpaid/ }).click();
  await expect(page.getByRole('link', { name: 'INV-0001' })).toBeVisible();
  await inspect(page, 'money');
});
