import { PHONE } from '../support/browser.ts';
import { checkAppliance, group, readAndClose, startForm, tap, textbox } from '../support/documents.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test('rule 24: a half-written gas record carries on when its customer and boiler are merged', async ({
  site,
  visit,
}) => {
  const home = { serialNumber: 'AC30-771204', landlordName: 'Aire Lettings', landlordAddress: '9 Park Row' };
  const [kept, gone] = [
    await site.addCustomer({ ...home, firstName: 'Adaline' }),
    await site.addCustomer(home),
  ];
  const job = await site.addJob({ customer_id: gone.id, appuser_id: site.ids.erin });
  await site.admin.put('/api/settings', { name: 'Kirkgate Heating', gasSafeNumber: '512345' });
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  await startForm(page, 'Gas safety record');
  await tap(page, 'Next');
  await tap(page, 'Next');
  await textbox(page, 'Location').fill('Kitchen');
  await checkAppliance(page);

  await site.admin.post(`/api/customer/${gone.id}/merge`, { into: kept.id });
  await expect(page.locator('main')).toContainText('Adaline');
  await expect(textbox(page, 'Pressure (mbar)')).toHaveValue('19.5');
  await tap(page, 'Next');
  await tap(page, 'Next');
  await page.getByRole('checkbox', { name: 'regulation 26(9)' }).check();
  await group(page, "Engineer's signature").getByRole('button', { name: 'Type instead' }).click();
  await textbox(page, 'Type your full name to sign').fill('Erin Evans');
  await tap(page, 'Issue');
  await readAndClose(page, '19.5');
  await expect.poll(async () => (await site.admin.get(`/api/jobsheets?customer_id=${kept.id}`))[1]).toBe(1);
  expect(await site.admin.get(`/api/appliances?customer_id=${kept.id}`)).toMatchObject([
    { location: 'Kitchen' },
  ]);
});
