import { addDays, dayAt } from '@pilotlight/sync-protocol/rules/days';
import { countActions } from '../support/actions.ts';
import { PHONE } from '../support/browser.ts';
import { region } from '../support/engineer.ts';
import { answer, box, button, select } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import type { Site } from '../support/site.ts';
import { expect, test } from '../support/test.ts';

/** Of its 16 homes, the first 12 are overdue or due within 60 days. */
async function addAgent({ admin }: Site) {
  const account = await admin.post('/api/accounts', { name: 'Aire Lettings', phone: '01632 960001' });
  for (let number = 1; number <= 16; number++) {
    await admin.post('/api/customer', {
      lastName: `Tenant ${number}`,
      address: `${number} Kiln Row`,
      account_id: account.id,
      gasCheckDue: addDays(dayAt(Date.now()), number <= 12 ? number * 4 - 10 : 200),
    });
  }
  return account;
}

test("from Ctrl+K, gas checks for 12 of an agent's homes are booked in at most 8 actions", async ({
  site,
  visit,
}) => {
  await addAgent(site);
  const page = await visit(PEOPLE.admin, site.origin);
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
  const jobs = async () => (await site.admin.get('/api/items'))[0];

  const actions = await countActions(page, async () => {
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').pressSequentially('aire');
    await page.getByRole('option', { name: /Aire Lettings/ }).click();
    await button(page, 'Due within 60 days, not booked (12)').click();
    await button(region(page, 'Ticked'), 'Book').click();
    await box(page, 'Order Number').pressSequentially('AL-2207');
    await button(page, 'Book 12 jobs').click();
    await expect(page.getByText("Booked 12 jobs into the schedule's tray")).toBeVisible();
  });
  expect(actions).toBeLessThanOrEqual(8);
  expect(await jobs()).toMatchObject(
    Array.from({ length: 12 }, (_, index) => ({
      customer_id: index + 1,
      covers: ['gas-safety'],
      orderNumber: 'AL-2207',
    })),
  );
  await expect(button(page, 'Due within 60 days, not booked (0)')).toBeDisabled();
  await inspect(page, 'account');

  await test.step('the batch can be looked at, and then undone', async () => {
    await page.getByRole('link', { name: 'See the jobs' }).click();
    await expect(page.getByRole('link', { name: /^View work report/ })).toHaveCount(12);
    await page.goBack();
    await button(page, 'Undo').click();
    await expect(page.getByText('12 jobs were deleted')).toBeVisible();
    expect(await jobs()).toEqual([]);
  });

  await test.step('ticks outlast a search, but not a home leaving the account', async () => {
    await page.getByRole('checkbox', { name: '2 Kiln Row', exact: true }).click();
    await page.getByRole('checkbox', { name: '5 Kiln Row', exact: true }).click({ modifiers: ['Shift'] });
    await inspect(page, 'account-ticked', 'table');
    await page.getByRole('searchbox', { name: 'Quick Search' }).fill('tenant 16');
    await expect(region(page, 'Ticked')).toContainText('4 ticked, 4 not on this page');
    await site.admin.put('/api/customer/3', { account_id: null });
    await expect(region(page, 'Ticked')).toContainText('3 ticked');
  });
});

test("on a phone, an agent's rows of the due list are booked on a day, and none twice", async ({
  site,
  visit,
}) => {
  const account = await addAgent(site);
  await site.admin.post('/api/customer', { lastName: 'Owner', gasCheckDue: dayAt(Date.now()) });
  await site.admin.post('/api/bookings', { work: [{ customer_id: 4, kind: 'gas-safety' }] });
  const page = await visit(PEOPLE.admin, `${site.origin}/due`, PHONE);
  await select(page, 'Landlord or agent').click();
  await page.getByRole('option', { name: account.name }).click();
  await expect(page.getByText('10 due')).toBeVisible();
  await button(page, 'Tick all not booked').click();
  await expect(region(page, 'Ticked')).toContainText('9 ticked');
  await page.getByRole('checkbox', { name: 'Tenant 4, Gas safety check' }).click();
  await button(region(page, 'Ticked'), 'Book').click();

  const dialog = page.getByRole('dialog', { name: 'Book 10 homes' });
  await dialog.getByRole('radio', { name: 'On a day' }).click();
  await expect(dialog).toContainText('1 home has work booked already');
  await inspect(page, 'book-homes');
  await button(dialog, 'Book 9 jobs').click();
  await expect(page.getByText(/Booked 9 jobs for .* 1 home was booked already/)).toBeVisible();

  await page.getByRole('link', { name: account.name }).first().click();
  await expect(page.getByRole('list', { name: 'Homes' }).getByRole('listitem')).toHaveCount(16);
  await inspect(page, 'account');
});

test.describe(() => {
  // The page refreshes as its account is deleted.
  test.use({ requestsMayFail: true });

  test('an account is edited, leads to a change of tenant, and can be deleted only with no homes', async ({
    site,
    visit,
  }) => {
    const account = await site.admin.post('/api/accounts', { name: 'Aire Lettings' });
    const home = await site.admin.post('/api/customer', { lastName: 'Birch', account_id: account.id });
    const page = await visit(PEOPLE.admin, `${site.origin}/indivCust/${home.id}`);
    await region(page, 'Details').getByRole('link', { name: 'Aire Lettings' }).click();
    await button(page, 'Edit').click();
    await expect(page.getByRole('dialog')).toContainText('on 1 home');
    await box(page, 'Phone').fill('01632 960002');
    await button(page, 'Save').click();
    await expect(region(page, 'History')).toContainText(/changed the account.*Phone: 01632 960002/);

    await page.getByRole('link', { name: /^Change tenant/ }).click();
    await button(page.getByRole('dialog'), 'Cancel').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Aire Lettings');
    await expect(button(page, 'Delete Aire Lettings')).toBeHidden();
    await site.admin.put(`/api/customer/${home.id}`, { account_id: null });
    await button(page, 'Delete Aire Lettings').click();
    await answer(page, 'It has no homes', 'Delete');
    await expect(page).toHaveURL(/\/accounts$/);
  });
});
