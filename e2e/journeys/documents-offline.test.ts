import { formOf } from '../../api/test/caller.ts';
import { picture } from '../../api/test/pictures.ts';
import { shiftDay } from '../../sync-protocol/src/rules/calendar.ts';
import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import {
  checkAppliance,
  drawSignature,
  officeCopies,
  readAndClose,
  startForm,
  tap,
  textbox,
} from '../support/documents.ts';
import { appIsStored, region, saveSheet } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import { readIndexedDb } from '../support/storage.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('a gas check is done and signed with no signal, and the office gets the same documents', async ({
  site,
  phone,
}) => {
  const deadline = addDays(dayAt(Date.now()), 20);
  const landlord = { landlordName: 'Łukasz Żółć', landlordAddress: '9 Park Row', gasCheckDue: deadline };
  const customer = await site.addCustomer({ serialNumber: 'AC30-771204', ...landlord });
  await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin, typeOfWork: 'Service' });
  const seal = await site.admin.post('/api/inventory', { part: 'Burner seal', price: 14.9, stock: 5 });
  await site.admin.put('/api/settings', { name: 'Kirkgate Heating', gasSafeNumber: '512345' });
  await site.admin.post('/api/settings/logo', formOf({ image: await picture({ name: 'logo.png' }) }));

  let page = await phone.open();
  await signIn(page, PEOPLE.erin);
  await expect(syncStatus(page)).toContainText('Up to date');
  await appIsStored(page);
  await expect.poll(async () => (await readIndexedDb(page))['pilotlight-replica bytes']).toHaveLength(1);
  await site.stop();

  page = await phone.open();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await test.step('from a cold start, go on site, add an appliance and use a part', async () => {
    await expect(syncStatus(page)).toContainText('Offline');
    await region(page, 'Today').getByRole('link', { name: 'Mrs Ada Ashworth' }).click();
    await region(page, 'Status').getByRole('button', { name: 'On site' }).click();
    await press('Add appliance');
    await page.getByLabel('Type', { exact: true }).selectOption('Hob');
    await textbox(page, 'Location').fill('Kitchen');
    await saveSheet(page);
    await press('Add part');
    await textbox(page, 'Part').fill('seal');
    await page.getByRole('button', { name: 'Burner seal' }).click();
    await textbox(page, 'Quantity').fill('2.5555');
    await expect(page.getByRole('dialog')).toContainText('Type 0.001 to 9,999');
    await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled();
    await tap(page, 'One more');
    await saveSheet(page);
  });

  const gasNumber = await test.step('sign a gas safety record for both appliances', async () => {
    await startForm(page, 'Gas safety record');
    const today = await textbox(page, 'Date').inputValue();
    await textbox(page, 'Date').fill('31/11/2026');
    await tap(page, 'Next');
    await expect(page.getByRole('dialog')).toContainText(/Step 1 of 6.*Enter a real date/);
    await textbox(page, 'Date').fill(today);
    await tap(page, 'Next');
    await tap(page, 'Next');
    await textbox(page, 'Location').fill('Loft');
    await checkAppliance(page);
    await tap(page, 'Next');
    await checkAppliance(page);
    await tap(page, 'Next');
    await tap(page, 'Next');
    await page.getByRole('checkbox', { name: 'regulation 26(9)' }).check();
    await drawSignature(page, "Engineer's signature");

    await tap(page, 'Close');
    await expect(page.getByRole('main')).toContainText(/not sent\s+Landlord gas safety record/);
    await press('Back');
    await expect(page.getByRole('main')).toContainText('Landlord gas safety record for Mrs Ada Ashworth');
    await inspect(page, 'home-with-draft');
    await region(page, 'Today').getByRole('link', { name: 'Mrs Ada Ashworth' }).click();
    await page.getByRole('link', { name: 'Carry on' }).click();

    await tap(page, 'Back');
    // A double tap, whose second half lands on Issue.
    await page.getByRole('button', { name: 'Next', disabled: false }).evaluate(async (next: HTMLElement) => {
      next.click();
      await Promise.resolve();
      next.click();
    });
    await expect(page.getByRole('dialog')).toContainText('Read and sign');
    await tap(page, 'Issue');
    return readAndClose(page, '2. Hob');
  });

  const sheetNumber = await test.step('have the job sheet signed', async () => {
    await startForm(page, 'Job sheet');
    await expect(textbox(page, 'Work done')).toBeEmpty();
    await textbox(page, 'Work done').fill('Serviced the boiler.');
    await tap(page, 'Next');
    await drawSignature(page, "Customer's signature");
    await tap(page, 'Issue');
    return readAndClose(page, 'Burner seal');
  });

  const documents = region(page, 'Documents');
  await expect(documents.getByText('Waiting to send')).toHaveCount(2);
  await documents.getByRole('button', { name: 'View Landlord gas safety record' }).click();
  const download = page.waitForEvent('download');
  await tap(page, 'Download');
  const phonesCopy = Buffer.concat(await (await (await download).createReadStream()).toArray());
  await readAndClose(page, gasNumber);

  await site.start();
  await expect(syncStatus(page)).toContainText('Sign in to sync');
  await signIn(page, PEOPLE.erin);
  await expect(documents.getByText('Sent', { exact: true })).toHaveCount(2);
  await expect(syncStatus(page)).toContainText('Up to date');

  const [gas, sheet] = await officeCopies(site, customer.id);
  expect([gas.number, sheet.number]).toEqual([gasNumber, sheetNumber]);
  expect(phonesCopy.equals(gas.bytes)).toBe(true);
  expect(gas.text).toMatch(/Łukasz Żółć.*1\. Boiler.*Loft.*2\. Hob.*Kitchen/);
  expect(phonesCopy.includes('/Subtype /Image'), 'the logo is printed').toBe(true);
  expect(sheet.text).not.toContain('14.9');
  expect((await site.admin.get(`/api/inventory/${seal.id}`)).stock).toBe(4);
  expect((await site.admin.get(`/api/customer/${customer.id}`)).gasCheckDue).toContain(
    shiftDay(deadline, { years: 1 }),
  );
});
