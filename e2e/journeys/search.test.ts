import { DESKTOP } from '../support/browser.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { bodyRows } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

test('the customer picker and Quick Search overlook apostrophes, and put the best match first', async ({
  site,
  visit,
}) => {
  await site.addCustomer({ lastName: 'Abbot', address: '2 Highfield Street', phone: '07700 373900' });
  await site.addCustomer({ lastName: "O'Neill", address: '1 High Street', phone: '07700 900373' });
  const page = await visit(PEOPLE.admin, `${site.origin}/add/?cus=1`, DESKTOP);
  const picker = page.getByPlaceholder('Type a name, phone');
  const choices = page.getByRole('listbox', { name: 'Customers' }).getByRole('option');

  await picker.fill('oneill');
  await expect(choices).toHaveText([/O'Neill/]);
  await picker.fill('High Street');
  await expect(choices).toHaveText([/O'Neill/, /Abbot/]);
  await picker.fill('');

  await page.goto('/customer?quicksearch=900+373');
  await expect(bodyRows(page)).toHaveText([/O'Neill/, /Abbot/]);
  await expect(page.getByText('Best matches first')).toBeVisible();
  await inspect(page, 'customers-ranked');
});
