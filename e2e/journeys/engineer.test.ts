import sharp from 'sharp';
import { formOf } from '../../api/test/caller.ts';
import { PHONE } from '../support/browser.ts';
import { addComment, addPhotos, region, saveSheet } from '../support/engineer.ts';
import { pdfOf, photo } from '../support/files.ts';
import { PEOPLE } from '../support/people.ts';
import { syncStatus } from '../support/sign-in.ts';
import { readIndexedDb } from '../support/storage.ts';
import { expect, test } from '../support/test.ts';

test('a job comes without a tap, holds nothing for the office alone, and leaves with its files', async ({
  site,
  visit,
}) => {
  const secrets = {
    serviceCarePayment: 987.65,
    serviceCarePayFreq: 'Quarterly',
    serviceCarePayDay: 17,
    goCardless: 1,
    serialNumber: 'SN-1',
  };
  const customer = await site.addCustomer(secrets);
  const job = await site.addJob({ customer_id: customer.id });
  await site.admin.post(
    `/api/CustomerFiles/?customer_id=${customer.id}`,
    formOf({ image: await pdfOf('Quote') }),
  );
  await site.admin.post('/api/reminder', {
    customer_id: customer.id,
    reminder: 'Chase the debt',
    date: '2026-01-05',
  });
  await site.admin.post('/api/inventory', { part: 'Fan', price: 432.1 });
  await site.admin.post('/api/holidayEvents', {
    appuser_id: site.ids.femi,
    dateStart: '2031-03-03',
    kind: 'sick',
  });
  await site.addJob({
    customer_id: (await site.addCustomer({ lastName: 'Femis-customer' })).id,
    appuser_id: site.ids.femi,
  });

  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  await expect(syncStatus(page)).toContainText('Up to date');
  await expect(region(page, 'Today')).toContainText('No Jobs for this date');

  const assignment = await site.admin.post('/api/appUsers', { item_id: job.id, appuser_id: site.ids.erin });
  await expect(region(page, 'Today')).toContainText('Mrs Ada Ashworth');
  await expect.poll(async () => (await readIndexedDb(page))['pilotlight-replica bytes']).toHaveLength(1);

  const everything = JSON.stringify(await readIndexedDb(page));
  expect(everything).toMatch(/Ashworth/);
  expect(everything).toMatch(/"Fan"/);
  expect(everything).not.toMatch(
    /serviceCarePay|Quarterly|goCardless|pricePence|Chase the debt|2031-03-03|Femis-customer/,
  );
  const packs = (await readIndexedDb(page))['pilotlight-replica packs']!;
  expect(packs.find((pack) => pack.data.customer).data.customer).not.toHaveProperty('serialNumber');

  const seen = async () => (await site.admin.get(`/api/appUsers/${job.id}`))[0];
  await expect.poll(seen).toMatchObject({ deliveredAt: expect.any(Number), openedAt: null });
  await page.getByRole('link', { name: 'Mrs Ada Ashworth' }).click();
  await expect.poll(seen).toMatchObject({ openedAt: expect.any(Number) });
  await page.getByRole('button', { name: 'Back' }).click();

  await site.admin.delete(`/api/appUsers/${assignment.id}`);
  await expect(region(page, 'Today')).toContainText('No Jobs for this date');
  await expect.poll(async () => (await readIndexedDb(page))['pilotlight-replica bytes']).toEqual([]);
  expect(JSON.stringify(await readIndexedDb(page))).not.toMatch(/Ashworth/);
  const kept = () => page.evaluate(() => JSON.stringify(localStorage));
  // The note on Home has the name alone, and only until it is dismissed.
  await expect.poll(kept).not.toMatch(/Mill Lane|No hot water/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  expect(await kept()).not.toMatch(/Ashworth/);
});

test('an engineer finds a job, corrects their own comment and deletes their own photo', async ({
  site,
  visit,
}) => {
  const customer = await site.addCustomer({
    firstName: 'Siân',
    lastName: "O'Brien <b>",
    phone: '07700 900123',
  });
  const job = await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin });
  await site.addJob({ appuser_id: site.ids.erin });
  await site.admin.post('/api/appUsers', { item_id: job.id, appuser_id: site.ids.femi });
  const femi = site.as(PEOPLE.femi);
  await femi.put(`/api/items/engineer/${job.id}`, { engComments: 'Ladder needed' });
  const theirs = new File([new Uint8Array((await photo(9)).buffer)], 'theirs.jpg');
  await femi.post(`/api/wrimage?wr_id=${job.id}`, formOf({ image: theirs, description: 'Theirs' }));
  const onServer = async () => (await site.admin.get(`/api/wrimage/all/${job.id}`))[0];

  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  await page.getByRole('searchbox').fill('sian obrien +44 7700900123');
  await region(page, 'Jobs found').getByRole('link', { name: "O'Brien <b>" }).click();
  await expect(page.getByRole('link', { name: 'Call' })).toHaveAttribute('href', 'tel:07700900123');

  await test.step('comments', async () => {
    await addComment(page, 'Presure low');
    await page.getByRole('button', { name: 'Edit comment' }).click();
    await page.getByRole('textbox').fill('Pressure low');
    await saveSheet(page);
    const thread = async () => (await site.admin.get(`/api/items/${job.id}`))[0].engComments;
    await expect.poll(thread).toBe('Ladder needed\n\nPressure low');
  });

  await test.step('a large photo taken sideways arrives upright and shrunk', async () => {
    const redOnLeft = {
      input: { create: { width: 2000, height: 3000, channels: 3, background: 'red' } },
      gravity: 'west',
    } as const;
    const sideways = sharp({ create: { width: 4000, height: 3000, channels: 3, background: 'blue' } });
    const buffer = await sideways.composite([redOnLeft]).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    await addPhotos(page, [{ name: 'plate.jpg', mimeType: 'image/jpeg', buffer }]);
    await expect.poll(onServer).toHaveLength(2);

    const arrived = sharp(await site.admin.bytes(`/api/sync/bytes/${(await onServer())[1].path}`));
    const { width, height, orientation } = await arrived.metadata();
    const [red, , blue] = await arrived
      .extract({ left: 1400, top: 10, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect({ width, height, orientation, redOnTop: red! > blue! }).toEqual({
      width: 1500,
      height: 2000,
      orientation: undefined,
      redOnTop: true,
    });
  });

  await test.step('a HEIC photo that the browser cannot read is refused by name, and never queued', async () => {
    await page.getByRole('button', { name: 'Add Images' }).click();
    await expect(page.getByRole('button', { name: 'Gallery' })).toBeEnabled();
    const buffer = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
    await page
      .getByLabel('Choose photos')
      .setInputFiles({ name: 'loft.jpg', mimeType: 'image/jpeg', buffer });
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('loft.jpg is a HEIC photo');
    await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled();
    await page.goBack();
  });

  await test.step('only their own photo can be deleted', async () => {
    await expect(region(page, 'Images').getByRole('button', { name: /^Delete/ })).toHaveCount(1);
    await page.getByRole('button', { name: 'Delete plate.jpg' }).click();
    await page.getByRole('dialog', { name: 'Are you sure?' }).getByRole('button', { name: 'Delete' }).click();
    await expect.poll(onServer).toMatchObject([{ description: 'Theirs' }]);
  });
});

test("today's jobs can be called and found before any more than the first script has come", async ({
  site,
  visit,
}) => {
  const customer = await site.addCustomer({ lastName: '<b>Bold</b>', phone: '07700 900123' });
  await site.addJob({ customer_id: customer.id, appuser_id: site.ids.erin });
  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  await expect(syncStatus(page)).toContainText('Up to date');
  await page.evaluate(() => localStorage.setItem('pilotlight.private.glance', 'Kept by 0.1.0'));

  const html = await (await page.request.get(site.origin)).text();
  const rest = Promise.withResolvers<void>();
  await page.route(
    ({ pathname }) => pathname.startsWith('/assets/') && !html.includes(pathname),
    (route) => rest.promise.then(() => route.continue()),
  );
  await page.reload({ waitUntil: 'commit' });
  const call = region(page, 'Today').getByRole('link', { name: 'Call' });
  await expect(call).toHaveAttribute('href', 'tel:07700900123');
  await expect(call).toHaveAccessibleDescription(/<b>Bold<\/b>/);
  await expect(page.getByRole('link', { name: 'Directions' })).toHaveAttribute('href', /1%20Mill%20Lane/);
  await expect(syncStatus(page)).toContainText('Syncing');

  await page.evaluate(() => void Object.assign(window, { sameDocument: true }));
  await page.getByRole('link', { name: '<b>Bold</b> 1 Mill Lane' }).click();
  rest.resolve();
  await region(page, 'Status').getByRole('button', { name: 'No access' }).click();
  await expect(region(page, 'Status')).toContainText('Sent');
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(region(page, 'Today')).toContainText('No access');
  await expect(call).toBeHidden();
  expect(await page.evaluate(() => 'sameDocument' in window)).toBe(true);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/0\.1\.0/);

  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Bold/);
});
