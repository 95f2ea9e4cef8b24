import { DESKTOP } from '../support/browser.ts';
import { region } from '../support/engineer.ts';
import { box, button } from '../support/forms.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

const AIRE = { landlordName: 'Aire Lettings', landlordPhone: '01632 960001' };

test('a home joins an account, corrects it, and changes its tenant and its account', async ({
  site,
  visit,
}) => {
  const neighbour = await site.addCustomer(AIRE);
  await site.addCustomer({ landlordName: 'Wharfe Homes' });
  const page = await visit(
    PEOPLE.admin,
    `${site.origin}/add/?cus=0&account_id=${neighbour.account_id}`,
    DESKTOP,
  );
  const [dialog, details] = [page.getByRole('dialog'), region(page, 'Details')];

  await box(page, 'Last Name / Company Name').fill('Bramley');
  await box(page, 'Email').fill('bramley@example.com');
  await button(page, 'Add').click();
  await expect(details).toContainText(/Aire Lettings.*01632 960001/);

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await box(page, 'Landlord Phone').fill('01632 960002');
  await expect(page.getByRole('radio', { name: 'This home only' })).toBeChecked();
  await page.getByRole('radio', { name: 'The account of Aire Lettings' }).check();
  await button(page, 'Update').click();
  await expect(details).toContainText('01632 960002');

  await button(page, 'Change tenant').click();
  await box(dialog, 'Last Name / Company Name').fill('Cox');
  await inspect(page, 'change-tenant');
  await button(dialog, 'Change tenant').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cox');
  await expect(details).not.toContainText('bramley@example.com');

  await button(page, 'Change account').click();
  await dialog.getByLabel('Landlord Name').fill('wharfe');
  await page.getByRole('option', { name: 'Wharfe Homes' }).click();
  await inspect(page, 'change-account');
  await button(dialog, 'Save').click();
  await expect(details).toContainText('Wharfe Homes');

  await page.getByRole('link', { name: 'Accounts' }).click();
  await expect(page.getByRole('list', { name: 'Accounts' }).getByRole('link')).toHaveText([
    /Wharfe Homes2 homes/,
    /Aire Lettings1 home01632 960002/,
  ]);
  await inspect(page, 'accounts');
});

test.describe(() => {
  test.use({ requestsMayFail: true });

  test('a change that was meant for one account never lands on another', async ({ site, visit }) => {
    const home = await site.addCustomer(AIRE);
    const other = await site.addCustomer({ landlordName: 'Wharfe Homes' });
    const page = await visit(PEOPLE.admin, `${site.origin}/updateCustomer/${home.id}`, DESKTOP);
    await box(page, 'Landlord Email').fill('lets@example.com');
    await expect(page.getByRole('radio', { name: 'The account of Aire Lettings' })).toBeChecked();
    await site.admin.put(`/api/customer/${home.id}`, { account_id: other.account_id });

    await button(page, 'Update').click();
    await expect(page.getByText('Someone else has changed this customer')).toBeVisible();
    await expect(box(page, 'Landlord Email')).toHaveValue('lets@example.com');
    await expect(page.getByRole('radio', { name: 'This home only' })).toBeChecked();
    expect(await site.admin.get(`/api/accounts/${other.account_id}`)).toMatchObject({ email: '' });
  });
});
