import { shiftDay } from '../../sync-protocol/src/rules/calendar.ts';
import { addDays, dayAt, formatDay } from '../../sync-protocol/src/rules/days.ts';
import { PHONE } from '../support/browser.ts';
import {
  answer,
  checkAppliance,
  group,
  readAndClose,
  startForm,
  tap,
  textbox,
} from '../support/documents.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test('an engineer sees the deadline and the law that apply before signing', async ({ site, visit }) => {
  const deadline = addDays(dayAt(Date.now()), 20);
  const next = shiftDay(deadline, { years: 1 });
  const landlord = { landlordName: 'Aire Lettings', landlordAddress: '9 Park Row' };
  const customer = await site.addCustomer({
    serialNumber: 'AC30-771204',
    gasCheckDue: deadline,
    ...landlord,
  });
  const job = await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin });
  await site.admin.put('/api/settings', { name: 'Kirkgate Heating', gasSafeNumber: '512345' });
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  const form = page.getByRole('dialog');

  await test.step('a record shows the deadline that it will print', async () => {
    await startForm(page, 'Gas safety record');
    await tap(page, 'Next');
    await textbox(page, 'Property address').fill('Flat 2, 1 Mill Lane');
    await textbox(page, 'Landlord or agent').fill('Wharfe Homes');
    await tap(page, 'Next');
    await textbox(page, 'Location').fill('Kitchen');
    await answer(page, { Inspected: 'No' });
    await expect(form).toContainText(`The deadline stays at ${formatDay(deadline)}`);
    await checkAppliance(page, 'No');
    await textbox(page, 'Safety defects').fill('Fumes leak from the flue.');
    await textbox(page, 'Remedial action').fill('Turned off.');
    await tap(page, 'Next');
    await tap(page, 'Next');
    await form.getByRole('checkbox', { name: 'Issue this warning notice now' }).uncheck();
    await tap(page, 'Next');
    await expect(form).toContainText(`Next check due by ${formatDay(next)}`);
    await form.getByRole('checkbox', { name: 'regulation 26(9)' }).check();
    await group(page, "Engineer's signature").getByRole('button', { name: 'Type instead' }).click();
    await textbox(page, 'Type your full name to sign').fill('Erin Evans');
    await tap(page, 'Issue');
    await readAndClose(page, formatDay(next));
  });

  await test.step("a notice started from the job's alert has the record's corrections", async () => {
    await startForm(page, 'Write a warning notice');
    await expect(textbox(page, 'Property address')).toHaveValue('Flat 2, 1 Mill Lane');
    await expect(textbox(page, 'Landlord or agent, if any')).toHaveValue('Wharfe Homes');
    await tap(page, 'Close');
  });

  await test.step('a replacement says what the office has changed since', async () => {
    const path = `/api/customer/${customer.id}`;
    await expect.poll(async () => (await site.admin.get(path)).gasCheckDue).toContain(next);
    await site.admin.put(path, { gasCheckDue: addDays(deadline, 90) });
    await site.admin.put('/api/settings', { holidayRegion: 'northern-ireland' });
    await page.getByRole('button', { name: 'Replace Landlord gas safety record' }).click();
    await form.getByRole('textbox', { name: 'What was wrong' }).fill('The serial number.');
    for (let step = 0; step < 5; step++) await tap(page, 'Next');
    await expect(form).toContainText(`the office has ${formatDay(addDays(deadline, 90))}`);
    await expect(form).toContainText('Northern Ireland has its own');
    await expect(form).not.toContainText('26(9)');
    await inspect(page, 'gas-replacement', '[role=dialog]');
  });

  await test.step('Settings tells the office, and queries slips in what is printed', async () => {
    const office = await visit(PEOPLE.admin, `${site.origin}/settings?tab=firm`);
    await office.getByLabel('Gas Safe number').fill('51234x');
    await office.getByRole('textbox', { name: 'Email' }).fill('office.example.com');
    await office.getByLabel('Phone').focus();
    await expect(office.getByRole('main')).toContainText('Northern Ireland has its own');
    await expect(office.getByLabel('Gas Safe number')).toHaveAccessibleDescription(/up to six digits/);
    await expect(office.getByRole('textbox', { name: 'Email' })).toHaveAccessibleDescription(/email address/);
    await inspect(office, 'firm-warnings');
  });
});
