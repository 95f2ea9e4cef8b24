import { randomUUID } from 'node:crypto';
import { gasSafetyRecord, pdfFile } from '../../api/test/documents.ts';
import { operationBy, uploadFormOf } from '../../api/test/operations.ts';
import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import { PHONE } from '../support/browser.ts';
import { button, dialog } from '../support/dialogs.ts';
import { region, todaysJobs } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { syncStatus } from '../support/sign-in.ts';
import type { Site } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

const inDays = (days: number) => addDays(dayAt(Date.now()), days);

async function book(site: Site, lastName: string, visit: object, day = inDays(0)) {
  const customer = await site.addCustomer({ lastName, phone: '07700 900123' });
  const job = await site.addJob({ customer_id: customer.id, dateWorkCarriedOut: day });
  await site.admin.post('/api/appUsers', { item_id: job.id, appuser_id: site.ids.erin, ...visit });
  return job;
}

/** A service for a customer of some years, with every fact that the first screen has room for. */
async function annualService(site: Site) {
  await site.admin.put('/api/settings', {
    name: 'Kirkgate Heating',
    email: 'office@kirkgate.example',
    phone: '0113 496 0000',
  });
  const customer = await site.addCustomer({
    address: 'Flat 2, 118 Woodhouse Lane\nHeadingley\nLeeds',
    phone: '07700 900123',
    serviceCareLevel: 'Gold',
    boilersForLife: 1,
    serviceCareComments:
      'Key safe by the side gate, code 4471. The dog is friendly but will bolt, so shut the gate. Park on Moor Road, as the lane is permit only. Hard of hearing: knock loudly.',
  });
  const boiler = { type: 'Boiler', make: 'Aldwick', model: 'Compact 30', location: 'Loft' };
  await site.admin.post('/api/appliances', {
    customer_id: customer.id,
    ...boiler,
    installDate: '2019-05-02',
  });
  const booking = { customer_id: customer.id, appuser_id: site.ids.erin, typeOfWork: 'Service' };
  const earlier = await site.addJob({ ...booking, dateWorkCarriedOut: inDays(-360) });
  const erin = site.as(PEOPLE.erin);
  await erin.put(`/api/items/engineer/${earlier.id}`, {
    engComments: 'Expansion vessel was flat. Recharged to 1 bar, but it may need replacing.',
  });
  const args = {
    uid: randomUUID(),
    workReportUid: earlier.uid,
    customerUid: customer.uid,
    record: gasSafetyRecord(),
  };
  const operation = operationBy(await erin.get('/api/me'), 'issue-document', args);
  await erin.post('/api/sync/upload', await uploadFormOf(operation, pdfFile(args.uid)));
  return site.addJob({
    ...booking,
    slot: '09:30',
    covers: ['boiler-service', 'gas-safety'],
    workCarriedOut: 'Annual service and gas safety check. The pressure keeps dropping.',
    comments: 'Ring ten minutes ahead. She is out on the school run until nine.',
  });
}

test("a new job's first screen has all that an engineer needs at the door, and its page is short", async ({
  site,
  visit,
}) => {
  const job = await annualService(site);
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  await expect(syncStatus(page)).toContainText('Up to date');
  await page.route('**/api/**', (route) => route.abort());
  await expect(region(page, 'Documents')).toBeVisible();
  await inspect(page, 'doorstep');

  await expect(button(page, 'On the way')).toBeInViewport({ ratio: 1 });
  const bar = (await button(page, 'On the way').locator('../..').boundingBox())!;
  expect(bar.y + bar.height).toBe(PHONE.viewport.height);
  for (const words of [
    'Today · 09:30',
    'Mrs Ada Ashworth',
    'Flat 2, 118 Woodhouse Lane',
    /^Call$/,
    'Directions',
    'The pressure keeps dropping',
    'Ring ten minutes ahead',
    'Key safe by the side gate',
    'Gold · Boilers For Life',
    'Aldwick Compact 30 boiler, Loft',
    'Expansion vessel was flat',
    'View previous work',
    'View Files',
    'Add Images',
    'Add Engineer Comments',
  ]) {
    const { y, height } = (await page.getByText(words).boundingBox())!;
    expect.soft(y + height, `the foot of ${words}`).toBeLessThanOrEqual(bar.y);
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(1300);

  await test.step('what is cut short or folded is a tap away, with no signal', async () => {
    const hiddenPx = () =>
      page.getByText('Key safe').evaluate((text) => text.scrollHeight - text.clientHeight);
    expect(await hiddenPx()).toBeGreaterThan(0);
    await button(page, 'More of Customer notes').click();
    await expect.poll(hiddenPx).toBe(0);
    await button(page, 'Show job details').click();
    await expect(region(page, 'The job')).toContainText(
      /Date Work Started.*Invoice Number.*Work Carried Out/,
    );
    await region(page, 'Appliances').getByRole('button').click();
    await expect(page.getByRole('checkbox', { name: 'Aldwick' })).toBeVisible();
    await region(page, 'Documents').getByRole('button').click();
    await expect(page.getByRole('button', { name: /^View .*GS-/ })).toBeVisible();
    await expect(button(page, 'Service record')).toBeVisible();
    await expect(button(page, 'Commissioning record')).toBeHidden();
    await inspect(page, 'doorstep-unfolded');
  });

  await test.step('a double tap takes one step, and does not open the text that it uncovers', async () => {
    await page.evaluate(() =>
      addEventListener('click', (event) => {
        if ((event.target as Element).closest('a') && !event.defaultPrevented) document.title = 'Opened';
      }),
    );
    await button(page, 'On the way').dblclick({ position: { x: 40, y: 20 }, delay: 60 });
    await expect(button(page, 'On site')).toBeEnabled();
    await expect(region(page, 'Status').getByRole('status')).toHaveText('On the way');
    await expect(page).toHaveTitle(/Work Report/);
    await page.addStyleTag({ content: 'html { font-size: 150% }' });
    await inspect(page, 'doorstep-large-text');
  });
});

test('Home takes the next job from On the way to Finish with no scrolling, below what was left unfinished', async ({
  site,
  visit,
}) => {
  for (const days of [1, 2, 3, 7]) await book(site, `Left${days}`, { status: 'on-site' }, inDays(-days));
  await book(site, 'Over', { status: 'done' }, inDays(-1));
  await book(site, 'Early', { slot: '08:00', status: 'done' });
  await book(site, 'Late', { slot: '15:00' });
  const job = await book(site, 'Next', { slot: '10:00' });
  await site.admin.post('/api/holidayEvents', { appuser_id: site.ids.erin, dateStart: inDays(30) });
  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  await expect(syncStatus(page)).toContainText('Up to date');
  await page.route('**/api/**', (route) => route.abort());

  const left = region(page, 'Not finished').getByRole('link');
  await expect(left).toHaveText([/Left1/, /Left2/]);
  await expect(todaysJobs(page)).toHaveText([/Next/, /Late/, /Early.*Done/]);
  await expect(page.getByRole('link', { name: 'New call-out' })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Logout')).not.toBeInViewport();
  const tap = async (name: string) => {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, name).click();
  };
  await tap('On the way');
  await expect(page.getByRole('link', { name: 'Text customer' })).toHaveAttribute(
    'href',
    /^sms:07700900123\?&body=Hello%20Mrs%20Next/,
  );
  await inspect(page, 'home-on-the-way');
  await tap('On site');
  await tap('Finish');
  await expect(page).toHaveURL(`/indivworkreports/${job.id}?document=finish`);

  await page.goBack();
  await button(page, 'Show all 4').click();
  await expect(left).toHaveCount(4);
  await expect(region(page, 'Holidays').getByRole('listitem')).toBeHidden();
  await button(page, 'Show dates').click();
  await expect(region(page, 'Holidays').getByRole('listitem')).toBeVisible();
  await page.addStyleTag({ content: 'html { font-size: 150% }' });
  await inspect(page, 'home-large-text');
});

test('an engineer says why a return is needed, corrects it, and withdraws it', async ({ site, visit }) => {
  const job = await book(site, 'Ashworth', { status: 'on-site' });
  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  await expect(syncStatus(page)).toContainText('Up to date');
  await page.route('**/api/**', (route) => route.abort());
  const status = region(page, 'Status');
  const asking = dialog(page, 'Needs a return');
  for (const [opener, reason] of [
    ['Needs a return', 'Fan is noisy'],
    ['Change note', 'Fan is seized'],
  ] as const) {
    await button(status, opener).click();
    await asking.getByRole('textbox', { name: 'Why is a return needed?' }).fill(reason);
    await button(asking, 'Save').click();
    await expect(status).toContainText(reason);
  }
  await expect(button(page, 'Finish')).toBeHidden();
  await inspect(page, 'return-note');
  await button(status, 'On site').click();
  await expect(button(page, 'Finish')).toBeVisible();
  await expect(status).not.toContainText('Fan');
});
