import { jobSheetRecord, pdfFile } from '../../api/test/documents.ts';
import { operationBy, uploadFormOf } from '../../api/test/operations.ts';
import { region } from '../support/engineer.ts';
import { box, button, select } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('Update saves the engineer who is picked, and clears what the form has hidden', async ({
  site,
  visit,
}) => {
  const customer = await site.addCustomer();
  const job = await site.admin.post(`/api/items/${customer.id}`, {
    typeOfWork: 'Install',
    boilerInstallDate: '2026-07-01',
    partsOnOrder: 1,
    whichPartOnOrder: 'Flue kit',
  });
  const page = await visit(PEOPLE.admin, `${site.origin}/updateWR/${job.id}`);
  await select(page, 'Type of Work').selectOption('Repair');
  await page.getByRole('checkbox', { name: 'Parts on Order' }).uncheck();
  await select(page, 'Assign Engineer').selectOption('Femi Falade');
  await button(page, 'Update').click();
  await expect(page.getByText('Updated Work Report')).toBeVisible();
  expect((await site.admin.get(`/api/items/${job.id}`))[0]).toMatchObject({
    engineer: 'Femi Falade',
    boilerInstallDate: null,
    whichPartOnOrder: '',
  });
});

test('a name typed over the chosen customer books nobody until one is picked', async ({ site, visit }) => {
  const [first, second] = [await site.addCustomer(), await site.addCustomer({ lastName: 'Bramley' })];
  const page = await visit(PEOPLE.admin, `${site.origin}/add?cus=1&cusID=${first.id}`);
  const picker = select(page, 'Customer');
  await expect(picker).toHaveValue(/Ashworth/);
  await picker.fill('Bramley');
  await button(page, 'Add').click();
  await expect(picker).toHaveAccessibleDescription('Choose one from the list');
  await expect(picker).toHaveValue('Bramley');
  await inspect(page, 'customer-not-picked');
  await picker.click();
  await page.getByRole('option', { name: 'Bramley' }).click();
  await button(page, 'Add').click();
  await expect(page.getByText('New Work Report')).toBeVisible();
  expect((await site.admin.get('/api/items/'))[0]).toMatchObject([{ customer_id: second.id }]);
});

test('Stock at the same figure records a count', async ({ site, visit }) => {
  const part = await site.admin.post('/api/inventory', { part: 'Copper pipe', stock: 1000.5 });
  const page = await visit(PEOPLE.admin, `${site.origin}/inventory`);
  await button(page, 'Stock Copper pipe').click();
  await box(page, 'Stock').fill('1,000.5');
  await button(page, 'Submit').click();
  await expect(page.getByText('Updated Copper pipe')).toBeVisible();
  expect((await site.admin.get(`/api/inventory/${part.id}`)).countedAt).toBeGreaterThan(part.countedAt);
});

test('the click that leaves a bad value is not lost to its message', async ({ site, visit }) => {
  const page = await visit(PEOPLE.admin, `${site.origin}/add/?cus=0`);
  for (const [bad, next] of [
    ['Payment', 'GoCardless'],
    ['Email', 'Current Customer'],
  ] as const) {
    const flag = page.getByRole('checkbox', { name: next });
    const checked = !(await flag.isChecked());
    await box(page, bad).fill('ada at home');
    await flag.click({ delay: 50 });
    await expect(flag).toBeChecked({ checked });
    await expect(box(page, bad)).toHaveAccessibleDescription(/Enter pounds|not look like an email/);
  }
  await inspect(page, 'bad-values');
});

test('a customer who is deleted meanwhile leaves one message, and no buttons', async ({ site, visit }) => {
  const customer = await site.addCustomer();
  const page = await visit(PEOPLE.admin, `${site.origin}/indivCust/${customer.id}`);
  await expect(region(page, 'Files')).toContainText('No files yet');
  await site.as(PEOPLE.owner).delete(`/api/customer/${customer.id}`);
  await expect(page.getByText('There is no such customer')).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Edit' })).toHaveCount(0);
});

test('what cannot be deleted says so without asking first', async ({ site, visit }) => {
  const customer = await site.addCustomer();
  const job = await site.admin.post(`/api/items/${customer.id}`, { appuser_id: site.ids.erin });
  const args = { workReportUid: job.uid, customerUid: customer.uid, record: jobSheetRecord() };
  const issuing = operationBy(PEOPLE.erin, 'issue-document', args);
  await site.as(PEOPLE.erin).post('/api/sync/upload', await uploadFormOf(issuing, pdfFile('Job sheet')));

  const page = await visit(PEOPLE.admin, `${site.origin}/updateCustomer/${customer.id}`);
  await button(page, 'Delete').click();
  await expect(page.getByText('has associated work report(s), so cannot be deleted')).toBeVisible();
  await page.goto(`/updateWR/${job.id}`);
  await button(page, 'Delete').click();
  await expect(page.getByText('Work report has an issued document')).toBeVisible();
});
