import { PHONE } from '../support/browser.ts';
import { button, dialog } from '../support/dialogs.ts';
import { region, saveSheet } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test('the booking form saves the covers that it shows, starting from a row of the due list', async ({
  site,
  visit,
}) => {
  const { id } = await site.addCustomer({ lastService: '2020-01-01', gasCheckDue: '2021-02-01' });
  for (const location of ['Kitchen', 'Annexe'])
    await site.admin.post('/api/appliances', { customer_id: id, location });
  const page = await visit(PEOPLE.admin, `${site.origin}/due`);
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  const box = (name: string) => page.getByRole('checkbox', { name, exact: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await row('Annexe').getByRole('link', { name: 'Book', exact: true }).click();
  await expect(box('Boiler, Annexe')).toBeChecked();
  await expect(box('Boiler, Kitchen')).not.toBeChecked();
  await page.getByLabel('Work Carried Out').fill('Not a fire service');
  await box('Gas safety check').check();
  for (const slip of ['Install', 'Service']) await page.getByLabel('Type of Work').selectOption(slip);
  await inspect(page, 'covers');
  await press('Add');
  await expect(row('Annexe')).toContainText('Booked');
  await expect(row('Gas safety check')).toContainText('Booked');
  await expect(row('Kitchen')).not.toContainText('Booked');

  await row('Annexe').getByRole('link', { name: 'Booked' }).click();
  await expect(region(page, 'Job 1 · Service')).toContainText('Boiler service, Gas safety check');
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Type of Work').selectOption('Repair');
  await expect(box('Boiler service')).not.toBeChecked();
  // These are what it covered before, which the server would take for no choice at all.
  await box('Boiler service').check();
  await box('Gas safety check').check();
  await press('Update');
  await expect(region(page, 'Job 1 · Repair')).toContainText('Boiler service, Gas safety check');

  await region(page, 'Customer').getByRole('link', { name: 'Mrs Ada Ashworth' }).click();
  await expect(region(page, 'At a glance')).toContainText(/01\/02\/2021OverdueGas safety check · Booked for/);
});

test('an appliance that is added on an Install is ticked, and unticking it once done asks first', async ({
  site,
  visit,
}) => {
  const customer = await site.addCustomer({ serialNumber: 'OLD-111', boilerInstallDate: '2010-03-01' });
  const job = await site.addJob({
    customer_id: customer.id,
    appuser_id: site.ids.erin,
    typeOfWork: 'Install',
  });
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  await button(page, 'Add appliance').click();
  await page.getByLabel('Type', { exact: true }).selectOption('Fire');
  await page.getByLabel('Make').fill('Embleton');
  await saveSheet(page);
  const fire = page.getByRole('checkbox', { name: 'Embleton fire' });
  await expect(fire).toBeChecked();

  const [{ id }] = await site.admin.get(`/api/appUsers/${job.id}`);
  await site.admin.put(`/api/appUsers/${id}`, { status: 'done' });
  await expect(region(page, 'Appliances')).toContainText(/Installed 01\/03\/2010.*Embleton fire.*Installed/s);
  await fire.click();
  await expect(dialog(page, 'Is this what was installed?')).toBeVisible();
  await button(page, 'Go back').click();
  await expect(fire).toBeChecked();
});
