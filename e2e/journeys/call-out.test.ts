import type { Page } from '@playwright/test';
import { jobReference } from '../../sync-protocol/src/rules/job-reference.ts';
import { countActions } from '../support/actions.ts';
import { PHONE } from '../support/browser.ts';
import { openList } from '../support/dashboard.ts';
import { button } from '../support/dialogs.ts';
import { addComment, appIsStored, region, saveSheet, typeComment } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

const BY_UID = /\/indivworkreports\/[0-9a-f-]{36}$/;
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const openForm = (page: Page) => page.getByRole('link', { name: 'New call-out' }).click();

test('a call-out is logged with no signal in two taps, and its address outlasts its numbering', async ({
  site,
  phone,
}) => {
  const known = await site.addJob({ appuser_id: site.ids.erin });
  const page = await phone.open();
  await signIn(page, PEOPLE.erin);
  await expect(syncStatus(page)).toContainText('Up to date');
  await appIsStored(page);
  await site.stop();
  await page.reload();

  await test.step('a new customer, from Home to the open job', async () => {
    await expect(syncStatus(page)).toContainText('Offline');
    const taps = await countActions(page, async () => {
      await openForm(page);
      await expect(box(page, 'Last Name')).toBeFocused();
      await page.keyboard.type('Bhatt');
      await box(page, 'Address').fill('2 Kiln Row');
      await box(page, 'What is wrong').fill('No heating');
      await button(page, 'Save').click();
      await expect(page).toHaveURL(BY_UID);
      await expect(page.getByRole('main')).toContainText(/Bhatt.*No heating/);
    });
    expect(taps).toBe(2);
  });
  const address = new URL(page.url()).pathname;

  await test.step('the form keeps a draft, offers who is on the phone, and saves once', async () => {
    await page.goBack();
    await openForm(page);
    await button(page, 'Save').click();
    await expect(page.getByRole('main')).toContainText('Give their last name');
    await page.keyboard.type('ashw');
    const offered = page.getByRole('button', { name: 'Mrs Ada Ashworth 1 Mill Lane, LS6 1AB' });
    await expect(offered).toBeVisible();
    await inspect(page, 'call-out');
    await offered.click();
    await expect(box(page, 'What is wrong')).toBeFocused();
    await page.keyboard.type('Leaking');
    await inspect(page, 'call-out-chosen');
    await button(page, 'Not this customer').click();
    await expect(box(page, 'Last Name')).toHaveValue('ashw');
    await page.keyboard.press('Enter');
    await expect(box(page, 'Address')).toBeFocused();
    await page.goBack();
    await expect(page.getByRole('alert').filter({ hasText: 'Call-out for ashw' })).toBeVisible();
    await page.getByRole('link', { name: 'Carry on' }).click();
    await offered.click();
    await button(page, 'Save').dblclick();
    await expect(page).toHaveURL(BY_UID);
  });

  await test.step('after a reload, a comment that is being typed stays as the job gets its number', async () => {
    await page.goto(address);
    await typeComment(page, 'Fan seized');
    const typing = await box(page, 'Engineer Comments').elementHandle();
    await site.start();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByRole('banner', { includeHidden: true })).toContainText('Up to date');
    expect(await typing!.evaluate((element) => element.isConnected)).toBe(true);
    await page.goto('/indivworkreports/2');
    await page.getByRole('link', { name: 'Carry on' }).click();
    await saveSheet(page);
    await expect(syncStatus(page)).toContainText('Up to date');
  });

  await expect
    .poll(async () => (await site.admin.get('/api/items'))[0].toSorted((a: any, b: any) => a.id - b.id))
    .toMatchObject([
      { id: known.id },
      { lastName: 'Bhatt', engComments: 'Fan seized' },
      { customer_id: known.customer_id, workCarriedOut: 'Leaking', status: 'booked' },
    ]);
});

test('one that arrives after Settings has turned them off waits for the office, who accept it', async ({
  site,
  visit,
}) => {
  const page = await visit(PEOPLE.erin, `${site.origin}/callout`, PHONE);
  await box(page, 'Last Name').fill('Bhatt');
  await page.route('**/api/**', (route) => route.abort());
  await button(page, 'Save').click();
  await addComment(page, 'Fan seized');
  const reference = jobReference(page.url().split('/').at(-1)!);

  const office = await visit(PEOPLE.admin, `${site.origin}/settings?tab=visits`);
  await office.getByRole('switch', { name: 'Engineers can log call-outs' }).uncheck();
  await button(region(office, 'Call-outs'), 'Save').click();
  await expect(office.getByText('Saved the settings')).toBeVisible();
  await inspectBothSizes(office, 'call-out-setting');

  await page.unroute('**/api/**');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByRole('main')).toContainText('The office has this call-out');
  await inspect(page, 'call-out-parked');

  await office.goto('/');
  await openList(office, 'Parked work');
  await expect(region(office, 'Parked work')).toContainText(
    'Accept makes this job for a new customer, Bhatt',
  );
  await inspectBothSizes(office, 'call-out-accept');
  await button(office, `Accept Call-out ${reference}`).click();
  await expect(office.getByText('Made job 1, with 1 item of work')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Fan seized');

  await office.goto(new URL(page.url()).pathname);
  await expect(region(office, 'History')).toContainText(/Erin Evans \w+ a call-out/);
  await page.goto('/callout');
  await expect(page.getByRole('main')).toContainText('Call-outs are turned off');
});
