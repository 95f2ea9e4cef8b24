import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { pdfFile, serviceRecord } from '../../api/test/documents.ts';
import { operationBy, uploadFormOf } from '../../api/test/operations.ts';
import { shiftDay } from '../../sync-protocol/src/rules/calendar.ts';
import { addDays, dayAt, formatDay } from '../../sync-protocol/src/rules/days.ts';
import { countActions } from '../support/actions.ts';
import { PHONE } from '../support/browser.ts';
import { answer, drawSignature, group, officeCopies, tap, textbox } from '../support/documents.ts';
import { appIsStored } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import type { Site } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

const FIRM = { name: 'Kirkgate Heating', gasSafeNumber: '512345' };
const BOILER = {
  type: 'Boiler',
  make: 'Aldwick',
  model: 'Compact 30',
  location: 'Kitchen',
  flueType: 'Room sealed',
};

async function startToFinish(page: Page) {
  for (const name of ['On the way', 'On site', 'Finish']) {
    const step = { name, exact: true };
    await page.getByRole('button', step).or(page.getByRole('link', step)).click();
  }
}

/** One tap on the first box, and the keyboard's Next from there. */
async function type(page: Page, first: string, ...texts: string[]) {
  await textbox(page, first).click();
  for (const [index, text] of texts.entries()) {
    if (index > 0) await page.keyboard.press('Enter');
    await page.keyboard.insertText(text);
  }
}

/** Counts every movement of the page or of a sheet from now on. */
async function watchScrolling(page: Page) {
  await page.evaluate(() => {
    const scrolled = { count: 0 };
    Object.assign(window, { scrolled });
    addEventListener('scroll', () => scrolled.count++, true);
  });
  return () => page.evaluate(() => (window as any).scrolled.count);
}

async function statusOf(site: Site, jobId: number) {
  return (await site.admin.get(`/api/appUsers/${jobId}`))[0];
}

test('with no signal, a job sheet takes 6 taps from Home and a gas record with it 19', async ({
  site,
  phone,
}) => {
  await site.admin.put('/api/settings', FIRM);
  const booked = { appuser_id: site.ids.erin };
  const repair = await site.addJob({ ...booked, typeOfWork: 'Repair', slot: '08:00' });
  const flat = await site.addCustomer({
    lastName: 'Brook',
    landlordName: 'Aire Lettings',
    landlordAddress: '9 Park Row',
  });
  await site.admin.post('/api/appliances', { customer_id: flat.id, ...BOILER });
  const check = await site.addJob({
    ...booked,
    customer_id: flat.id,
    typeOfWork: 'Service',
    covers: ['gas-safety'],
    slot: '10:00',
  });

  const page = await phone.open();
  await signIn(page, PEOPLE.erin);
  await expect(syncStatus(page)).toContainText('Up to date');
  await appIsStored(page);
  await page.context().setOffline(true);
  await page.reload();
  await expect(syncStatus(page)).toContainText('Offline');
  const form = page.getByRole('dialog');

  const scrolls = await watchScrolling(page);
  const forJobSheet = await countActions(page, async () => {
    await startToFinish(page);
    await type(page, 'Work done', 'Replaced the diverter valve.');
    await tap(page, 'Next');
    await expect(form.getByRole('list', { name: 'To be signed' })).toContainText('diverter valve');
    await drawSignature(page, "Customer's signature");
    await expect(textbox(page, 'Name of the person who signed')).toHaveValue('Mrs Ada Ashworth');
    await expect(textbox(page, 'Name of the person who signed')).toBeInViewport({ ratio: 1 });
    await tap(page, 'Done');
    await expect(form).toContainText('Saved on this device');
  });
  expect([forJobSheet, await scrolls()], 'taps and scrolls').toEqual([6, 0]);
  await form.getByRole('link', { name: 'Back to my jobs' }).click();
  await page.reload();

  const withGasRecord = await countActions(page, async () => {
    await startToFinish(page);
    await type(page, 'Work done', 'Gas safety check.');
    await tap(page, 'Next');
    await tap(page, 'Next');
    await expect(group(page, 'Ventilation')).toBeVisible();
    await expect(group(page, 'Spillage')).toBeHidden();
    await expect(form.getByRole('radio', { checked: true })).toHaveCount(0);
    await answer(page, { "Landlord's appliance": 'Yes' });
    await tap(page, 'All pass');
    await type(page, 'Pressure (mbar)', '19.5', '24.1', '40', '9.0', '12', '8.6');
    await answer(page, { Serviced: 'No', 'Safe to use': 'Yes' });
    await tap(page, 'Next');
    await tap(page, 'All pass');
    await type(page, 'Test start (mbar)', '20', '20');
    await answer(page, { 'CO alarms fitted': 'Yes', 'CO alarms working': 'Yes' });
    await tap(page, 'Next');
    await form.getByRole('checkbox', { name: 'regulation 26(9)' }).check();
    await drawSignature(page, "Engineer's signature");
    await drawSignature(page, "Customer's signature");
    await tap(page, 'Done');
    await expect(form).toContainText('Saved on this device');
  });
  expect(withGasRecord).toBe(19);

  await page.context().setOffline(false);
  await form.getByRole('link', { name: 'Back to my jobs' }).click();
  await expect(syncStatus(page)).toContainText('Up to date');
  const [gas, sheet] = await officeCopies(site, flat.id);
  expect(gas.text).toMatch(
    /Spillage Does not apply.*19\.5 mbar.*24\.1 kW.*CO 40 ppm.*CO 12 ppm.*Mrs Ada Brook/,
  );
  expect(gas.text, 'a dash stands for a question with no answer').not.toMatch(/(?<!Serial number) –/);
  expect(sheet.text).toContain('Gas safety check.');
  expect((await site.admin.get(`/api/items/${repair.id}`))[0].engComments).toBe(
    'Replaced the diverter valve.',
  );
  for (const { id } of [repair, check]) expect((await statusOf(site, id)).status).toBe('done');
});

test('a service ends in a return, and an install in a warranty, under a kept signature', async ({
  site,
  visit,
}) => {
  const today = dayAt(Date.now());
  await site.admin.put('/api/settings', FIRM);
  const home = await site.addCustomer();
  const boiler = await site.admin.post('/api/appliances', { customer_id: home.id, ...BOILER });
  const booked = { appuser_id: site.ids.erin };
  const service = await site.addJob({
    ...booked,
    customer_id: home.id,
    typeOfWork: 'Service',
    slot: '08:00',
  });
  const newBuild = await site.addCustomer({ lastName: 'Brook' });
  await site.addJob({ ...booked, customer_id: newBuild.id, typeOfWork: 'Install', slot: '10:00' });

  const erin = site.as(PEOPLE.erin);
  const lastYear = addDays(today, -365);
  const earlier = await site.addJob({
    ...booked,
    customer_id: home.id,
    typeOfWork: 'Service',
    dateWorkCarriedOut: lastYear,
  });
  const record = {
    ...serviceRecord({ appliance: { ...BOILER, serialNumber: '', uid: boiler.uid }, pressureMbar: '18.7' }),
    date: lastYear,
  };
  const args = { uid: randomUUID(), workReportUid: earlier.uid, customerUid: home.uid, record };
  const operation = { ...operationBy(await erin.get('/api/me'), 'issue-document', args), version: 2 };
  await erin.post('/api/sync/upload', await uploadFormOf(operation, pdfFile(args.uid)));
  await site.admin.put(`/api/appUsers/${(await statusOf(site, earlier.id)).id}`, { status: 'done' });

  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  const form = page.getByRole('dialog');
  const look = (name: string) => inspect(page, name, '[role=dialog]');

  await test.step("last year's readings are shown, and the gas rate is timed across a reload", async () => {
    await startToFinish(page);
    await tap(page, 'Next');
    await expect(form.getByRole('alert')).toContainText('The work done');
    await textbox(page, 'Work done').fill('Serviced the boiler.');
    await textbox(page, 'Further work needed').fill('The fan is noisy.');
    await look('finish-work');
    await tap(page, 'Next');
    await expect(textbox(page, 'Pressure (mbar)')).toBeEmpty();
    await expect(textbox(page, 'Pressure (mbar)')).toHaveAccessibleDescription('Last: 18.7');
    await tap(page, 'Time the gas rate');
    await textbox(page, 'First reading (m³)').fill('8.436');
    await tap(page, 'Start');
    await expect(form.getByRole('button', { name: /^Stop 0:0[1-9]/ })).toBeVisible();
    await page.reload();
    await form.getByRole('button', { name: 'Stop' }).click();
    await expect(textbox(page, 'Seconds')).toHaveValue(/^[1-9]/);
    await textbox(page, 'Seconds').fill('122');
    await textbox(page, 'Second reading (m³)').fill('8.524');
    await expect(form).toContainText('27.94 kW gross, 25.17 kW net');
    await tap(page, 'Use net as heat input');
    await look('finish-gas-rate');
    await answer(page, {
      'Flue condition and integrity': 'Pass',
      'Inhibitor checked': 'Yes',
      'Safe to use': 'Yes',
    });
    await tap(page, 'Next');
  });

  await test.step('each document can be read first, and a dot does not sign them', async () => {
    await tap(page, 'Read it all: Service record');
    await expect(form).toContainText(/Not issued.*25\.17 kW/);
    await tap(page, 'Close');
    await drawSignature(page, "Engineer's signature");
    await tap(page, 'Keep it for next time');
    await group(page, "Customer's signature").locator('canvas').click();
    await tap(page, 'Needs a return');
    await expect(form.getByRole('alert')).toContainText("The customer's signature");
    await drawSignature(page, "Customer's signature");
    await look('finish-sign');
    await tap(page, 'Needs a return');
  });

  await test.step('the office gets the return with its reason, part and time', async () => {
    await expect(textbox(page, 'Why is a return needed?')).toHaveValue('The fan is noisy.');
    await textbox(page, 'Part needed, if any').fill('Fan assembly');
    await form.getByLabel('Time needed').selectOption('1h 30m');
    await look('finish-return');
    await tap(page, 'Save');
    await expect(form).toContainText('Saved on this device');
    await look('finish-saved');
    await form.getByRole('link', { name: 'Back to my jobs' }).click();
    await expect
      .poll(() => statusOf(site, service.id))
      .toMatchObject({
        status: 'needs-return',
        returnReason: 'The fan is noisy.',
        returnPart: 'Fan assembly',
        returnMinutes: 90,
      });
    expect((await site.admin.get('/api/followUp/toOrder'))[0]).toMatchObject([{ part: 'Fan assembly' }]);
  });

  await test.step('the new boiler is added inside the form, and commissioned', async () => {
    await startToFinish(page);
    await textbox(page, 'Work done').fill('Fitted a combi.');
    await tap(page, 'Next');
    await expect(form.getByRole('alert')).toContainText('An appliance for the commissioning record');
    await tap(page, 'Add appliance');
    await textbox(page, 'Make').fill('Aldwick');
    await textbox(page, 'Location').fill('Loft');
    await tap(page, 'Save');
    await expect(textbox(page, 'Work done')).toHaveValue('Fitted a combi.');
    await expect(form).toContainText('Commissioning record for Boiler, Aldwick (Loft)');
    await tap(page, 'Next');
    await textbox(page, 'Pressure (mbar)').fill('20');
    await answer(page, {
      'Flue type': 'Room sealed',
      'Flue condition and integrity': 'Pass',
      'Safe to use': 'Yes',
    });
    await tap(page, 'Next');
    await expect(textbox(page, 'Litres a minute')).toBeHidden();
    await answer(page, {
      'Combi boiler': 'Yes',
      'Controls shown to the customer': 'Yes',
      'Literature left': 'Yes',
    });
    await type(page, 'Flow (°C)', '65', '45', '11', '12.3');
    await textbox(page, 'Warranty (years)').fill('10');
    await look('finish-commissioning');
    await tap(page, 'Next');
    await expect(form).toContainText('kept on this device');
    await drawSignature(page, "Customer's signature");
    await tap(page, 'Done');
    await expect(form).toContainText('Saved on this device');

    const warrantyEnd = formatDay(addDays(shiftDay(today, { years: 10 }), -1));
    await expect
      .poll(async () => (await officeCopies(site, newBuild.id))[0]?.text)
      .toMatch(new RegExp(`Warranty ends ${warrantyEnd}.*12\\.3 litres a minute`));
  });
});
