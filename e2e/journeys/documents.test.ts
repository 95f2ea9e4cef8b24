import { formOf } from '../../api/test/caller.ts';
import { sidewaysPicture } from '../../api/test/pictures.ts';
import { PHONE } from '../support/browser.ts';
import {
  answer,
  checkAppliance,
  drawSignature,
  group,
  officeCopies,
  readAndClose,
  startForm,
  tap,
  textbox,
} from '../support/documents.ts';
import { addComment, region } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

test('an unsafe boiler gets its record, its warning notice and a mended job sheet', async ({
  site,
  visit,
}) => {
  const customer = await site.addCustomer({ serialNumber: 'AC30-771204', landlordName: 'Łukasz Żółć' });
  const job = await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin });
  await site.admin.post(
    `/api/wrimage/?wr_id=${job.id}`,
    formOf({ image: await sidewaysPicture(), description: 'The flue' }),
  );
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  const form = page.getByRole('dialog');
  const missing = form.getByRole('alert', { name: 'cannot be issued' });
  const documents = region(page, 'Documents');

  await test.step('the form says at once what only the office can supply', async () => {
    await startForm(page, 'Gas safety record');
    await expect(form).toContainText('Ask the office to enter it in Settings');
    await inspect(page, 'gas-start', '[role=dialog]');
    await site.admin.put('/api/settings', { name: 'Kirkgate Heating', gasSafeNumber: '512345' });
    await expect(form).not.toContainText('Ask the office to enter it in Settings');
    await tap(page, 'Next');
    await textbox(page, 'Landlord or agent').fill('Łukasz Żółć Lettings');
    await tap(page, 'Next');
  });

  await test.step('high readings warn and decide nothing, and survive a reload', async () => {
    const maximum = group(page, 'Combustion at maximum rate');
    await maximum.getByLabel('CO (ppm)').fill('400');
    await maximum.getByLabel('CO₂ (%)').fill('8');
    await expect(maximum).toContainText('0.0050');
    await expect(maximum).toContainText('CO is above 350 ppm');
    await expect(form.getByRole('radio', { checked: true })).toHaveCount(0);
    await textbox(page, 'Location').fill('Kitchen');
    await checkAppliance(page, 'No');
    await textbox(page, 'Safety defects').fill('Fumes leak from the flue.');
    await textbox(page, 'Remedial action').fill('Turned off.');
    await inspect(page, 'gas-appliance', '[role=dialog]');
    await page.reload();
    await expect(maximum).toContainText('0.0050');
  });

  await test.step('a warning notice joins the record, filled in from the check', async () => {
    await tap(page, 'Next');
    await answer(page, { 'CO alarms working': 'Yes', 'CO alarms fitted': 'No' });
    await tap(page, 'Next');
    await expect(textbox(page, 'Defect')).toHaveValue('Fumes leak from the flue.');
    await answer(page, {
      Category: 'Immediately Dangerous',
      'Permission to disconnect': 'Refused',
      'Danger Do Not Use label attached': 'Yes',
    });
    await textbox(page, 'Gas emergency service reference').fill('ESP-20771');
    await inspect(page, 'warning-notice', '[role=dialog]');
    await tap(page, 'Next');
  });

  await test.step('both are held back until they have every legal item', async () => {
    await expect(form.getByRole('alert', { name: 'Is this what you meant?' })).toContainText('CO alarms');
    await drawSignature(page, "Engineer's signature");
    await textbox(page, 'Or why there is no signature').fill('Would not sign');
    await tap(page, 'Issue');
    await expect(missing).toContainText('regulation 26(9)');
    await inspect(page, 'gas-sign', '[role=dialog]');
    await form.getByRole('checkbox', { name: 'regulation 26(9)' }).check();
    await tap(page, "The landlord's or agent's address");
    await textbox(page, "Landlord's or agent's address").fill('9 Park Row');
    for (let step = 0; step < 4; step++) await tap(page, 'Next');
  });

  await test.step('a signature does not stand under words that changed after it', async () => {
    await expect(form).toContainText('needs signing again');
    await tap(page, 'Issue');
    await expect(missing.getByRole('listitem')).toHaveText("The engineer's signature");
    const pad = group(page, "Engineer's signature").locator('canvas');
    const padTop = () => pad.evaluate((canvas: HTMLElement) => canvas.offsetTop);
    const before = await padTop();
    await drawSignature(page, "Engineer's signature");
    await expect(form).not.toContainText('needs signing again');
    expect(await padTop(), 'the pad stays under the finger as the notes above it go').toBe(before);
    await tap(page, 'Issue');
    await form.getByRole('button', { name: 'Open Warning notice' }).click();
    await expect(form).toContainText('Łukasz Żółć Lettings');
    await readAndClose(page, 'ESP-20771');
    await form.getByRole('button', { name: 'Open Landlord gas safety record' }).click();
    await readAndClose(page, 'NOT SAFE TO USE');
    await tap(page, 'Close');
  });

  await test.step('a job sheet with a photo is replaced, and must be signed again', async () => {
    await addComment(page, 'Sealed the flue.');
    await startForm(page, 'Job sheet');
    await expect(textbox(page, 'Work done')).toHaveValue('Sealed the flue.');
    await form.getByRole('checkbox', { name: 'The flue' }).check();
    await page.goBack();
    await addComment(page, 'Tested.');
    await startForm(page, 'Job sheet');
    await expect(textbox(page, 'Work done')).toHaveValue('Sealed the flue.\n\nTested.');
    await expect(form.getByRole('checkbox', { name: 'The flue' })).toBeChecked();
    await inspect(page, 'job-sheet', '[role=dialog]');
    await tap(page, 'Next');
    await textbox(page, 'Or why there is no signature').fill('Nobody in');
    await tap(page, 'Issue');
    const number = await readAndClose(page, 'The flue');

    await documents.getByRole('button', { name: 'Replace Job sheet' }).click();
    await form
      .getByRole('textbox', { name: `What was wrong with ${number}` })
      .fill('It named the wrong fault.');
    await tap(page, 'Next');
    await expect(textbox(page, 'Or why there is no signature')).toBeEmpty();
    await textbox(page, 'Or why there is no signature').fill('Still nobody in');
    await tap(page, 'Issue');
    await expect(form).toContainText(`This replaces ${number}`);
    const replacement = (await form.getByRole('heading').innerText()).split(' ').at(-1);
    await page.reload();
    await expect(page, 'a reload does not start the form again').toHaveURL(`/indivworkreports/${job.id}`);
    await documents.getByRole('button', { name: `View Job sheet ${number}` }).click();
    await page.evaluate(() => (navigator.canShare = () => true));
    await tap(page, 'Share');
    const question = page.getByRole('dialog', { name: 'Share this anyway?' });
    await question.press('Escape');
    await expect(question).toBeHidden();
    const download = page.waitForEvent('download');
    await tap(page, 'Download');
    expect((await download).suggestedFilename()).toBe(`VOID Job sheet ${number}.pdf`);
    await readAndClose(page, `This is void. It was replaced by ${replacement}.`);
    await expect(documents.getByRole('listitem').filter({ hasText: number })).toContainText(
      `Replaced by ${replacement}`,
    );
    await expect(documents.getByText('Sent', { exact: true })).toHaveCount(3);
    await documents.getByRole('list').evaluate((list) => list.scrollIntoView({ block: 'center' }));
    await inspect(page, 'job-documents', 'ul:has([aria-label^=Replace])');
  });

  await test.step('the office reads them on the customer, with the photo upright', async () => {
    const office = await visit(PEOPLE.admin, `${site.origin}/indivCust/${customer.id}`);
    await expect(region(office, 'Documents').getByRole('listitem')).toHaveCount(4);
    await region(office, 'Documents').scrollIntoViewIfNeeded();
    await inspect(office, 'customer-documents');
    await office.getByRole('button', { name: 'View Landlord gas safety record' }).click();
    await readAndClose(office, 'Łukasz Żółć');
    const [, sheet] = await officeCopies(site, customer.id);
    expect(Buffer.from(sheet.bytes).toString('latin1')).toMatch(/\/Width 500\s+\/Height 1000/);
  });
});
