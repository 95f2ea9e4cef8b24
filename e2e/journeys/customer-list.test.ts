import { DESKTOP, PHONE } from '../support/browser.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import {
  bodyRows,
  button,
  choosePageSize,
  download,
  dragColumn,
  filterBy,
  heading,
  openFilter,
  pageIndicator,
} from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('the office finds, sorts, pages and downloads customers, wide and narrow', async ({ site, visit }) => {
  const ann = await site.addCustomer({
    firstName: 'Ann',
    lastName: "O'Brien",
    phone: '07700 900123',
    serviceCarePayDay: 5,
    serviceCarePayment: 12.5,
    lastService: '2025-03-04',
    goCardless: 1,
  });
  await site.addCustomer({
    firstName: 'Annette',
    lastName: 'Zeller',
    serviceCarePayDay: 20,
    serviceCarePayment: 30,
  });
  for (let id = 3; id <= 130; id++)
    await site.addCustomer({ lastName: `Tenant ${String(id).padStart(3, '0')}` });
  await site.addJob({ customer_id: ann.id, workCarriedOut: 'Replaced the fan' });

  const page = await visit(PEOPLE.admin, `${site.origin}/customer`, DESKTOP);
  const rows = bodyRows(page);
  const indicator = pageIndicator(page);
  const quickSearch = page.getByRole('searchbox', { name: 'Quick Search' });
  const cell = (name: string) => page.getByRole('cell', { name, exact: true });
  const widthOf = async (title: string) => (await heading(page, title).boundingBox())!.width;

  await test.step('pages, and keeps the first row in view when the page size changes', async () => {
    await expect(indicator).toHaveText('Page 1 of 3 · 130 customers');
    await expect(button(page, 'Previous Page')).toBeDisabled();
    await button(page, 'Next Page').press('Enter');
    await expect(rows.first()).toContainText('Tenant 051');
    await expect(button(page, 'Next Page')).toBeFocused();
    await choosePageSize(page, 1000);
    await expect(indicator).toHaveText('Page 1 of 1 · 130 customers');
    await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '131');
    await expect(cell('Tenant 051')).toBeInViewport({ ratio: 1 });
    expect(await rows.count()).toBeLessThan(50);

    await cell('Tenant 051').hover();
    await page.mouse.wheel(0, 36 * 55);
    await expect(cell('Tenant 106')).toBeInViewport();
    await choosePageSize(page, 50);
    await expect(indicator).toContainText('Page 3 of 3');
    await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '31');
    await expect(cell('Tenant 106')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Next Page')).toBeDisabled();

    const goTo = page.getByLabel('Go to Page');
    await goTo.clear();
    await goTo.pressSequentially('2');
    await goTo.press('Enter');
    await expect(page).toHaveURL('/customer?page=1');
    await goTo.clear();
    await goTo.press('Enter');
    await expect(rows.first()).toContainText("O'Brien");
  });

  await test.step('sorts by one column, and filters by text, range, date and flag', async () => {
    await button(page, 'Last Name / Company Name').click();
    await button(page, 'Last Name / Company Name').press('Enter');
    await expect(page).toHaveURL('/customer?sortBy=lastName&sortDesc=true');
    await expect(rows.first()).toContainText('Zeller');

    await filterBy(page, 'First Name', { 'First Name': 'ann' });
    await expect(rows).toHaveText([/O'Brien.*£12\.50.*04\/03\/2025/]);
    expect(await download(page)).toEqual({
      name: 'customer.csv',
      lines: [expect.stringContaining("O'Brien")],
    });
    await button(page, 'Remove filter First Name: ann').click();

    await filterBy(page, 'SC Payment Amount', { Min: '12.51' });
    await expect(rows).toHaveText([/Zeller/]);
    await filterBy(page, 'GoCardless', { Yes: true });
    await expect(page.getByText('No customers match')).toBeVisible();
    await button(page, 'Reset Filters').click();
    await filterBy(page, 'Last Boiler Service', { To: '4/3/2025' });
    await expect(button(page, 'Remove filter Last Boiler Service: up to 04/03/2025')).toBeVisible();
    await expect(rows).toHaveText([/O'Brien/]);
    await openFilter(page, 'SC Payment Day');
    await inspect(page, 'customers-filter');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Filter SC Payment Day')).toBeFocused();
    await button(page, 'Reset Filters').click();
  });

  await test.step('remembers widths, hidden columns and the quick search', async () => {
    expect(await widthOf('First Name')).toBe(150);
    await dragColumn(page, 'First Name', -130);
    await expect.poll(() => widthOf('First Name')).toBe(50);
    await dragColumn(page, 'Gas Check Due', -40);
    await expect.poll(() => widthOf('Gas Check Due')).toBe(110);
    await dragColumn(page, 'Title', 2000);
    await expect.poll(() => widthOf('Title')).toBe(1500);
    await expect(page).toHaveURL(/sortBy=lastName/);

    await button(page, 'Columns').click();
    await page.getByRole('checkbox', { name: 'Email', exact: true }).uncheck();
    await page.getByLabel('Width of First Name').fill('5');
    await page.getByLabel('Width of Postcode').fill('9000');
    await inspect(page, 'customers-columns');
    await page.keyboard.press('Escape');
    await quickSearch.fill('obrien 900123');
    await expect(page.getByRole('tooltip')).toContainText('boiler serial number');
    await expect(rows).toHaveCount(1);

    await page.goto('/customer');
    await expect(quickSearch).toHaveValue('obrien 900123');
    await expect(rows).toHaveText([/O'Brien/]);
    await expect(heading(page, 'Email')).toHaveCount(0);
    expect(await Promise.all(['First Name', 'Title', 'Postcode'].map(widthOf))).toEqual([30, 1500, 1500]);
    await button(page, 'Reset Columns Width').click();
    await expect.poll(() => widthOf('First Name')).toBe(150);

    // A drag makes the library forget the columns that are hidden.
    await dragColumn(page, 'First Name', 20);
    await button(page, 'Columns (1 hidden)').click();
    await page.getByRole('checkbox', { name: 'Email', exact: true }).check();
    await page.getByLabel('Width of Email').fill('90');
    await page.keyboard.press('Escape');
    await expect.poll(() => Promise.all(['First Name', 'Email'].map(widthOf))).toEqual([170, 90]);

    const compact = page.getByRole('switch', { name: 'Compact' });
    await compact.check();
    await expect(rows).toHaveText(["AnnO'Brien07700 9001231 Mill LaneLS6 1AB"]);
    await compact.uncheck();
    await expect.poll(() => Promise.all(['First Name', 'Email'].map(widthOf))).toEqual([170, 90]);
  });

  await test.step("each row leads to the customer's screens and work reports", async () => {
    const link = (name: string) => rows.getByRole('link', { name });
    await expect(link('Edit')).toHaveAttribute('href', `/updateCustomer/${ann.id}`);
    await expect(link('More Details')).toHaveAttribute('href', `/indivCust/${ann.id}?prev=CT`);
    await expect(link('Add WR')).toHaveAttribute('href', `/add/?cus=1&cusID=${ann.id}`);
    await rows.getByRole('button', { name: 'WRs' }).click();
    const drawer = page.getByRole('dialog', { name: 'Work Reports' });
    await expect(drawer).toContainText(/Mrs Ann O'Brien.*Replaced the fan/);
    await inspect(page, 'customers-drawer');
    await button(drawer, 'Close').click();
    await expect(rows.getByRole('button', { name: 'WRs' })).toBeFocused();
  });

  await test.step('with no connection it says so, keeps its rows, and catches up afterwards', async () => {
    await page.context().setOffline(true);
    await expect(page.getByRole('alert')).toContainText('No connection. This is what was last loaded.');
    const failed = page.waitForEvent('requestfailed', (request) => request.url().includes('zeller'));
    await quickSearch.fill('zeller');
    await failed;
    await expect(page.getByRole('alert')).toBeVisible();
    await expect(rows).toHaveText([/O'Brien/]);
    await page.context().setOffline(false);
    await expect(rows).toHaveText([/Zeller/]);
  });

  await test.step('a link past the last page opens the last, without the remembered search', async () => {
    await page.goto('/customer?currentCustomer=1&page=40');
    await expect(indicator).toHaveText('Page 3 of 3 · 130 customers');
  });

  await test.step('a phone has cards that load as they scroll, and a search panel', async () => {
    await page.setViewportSize(PHONE.viewport);
    const cards = page.getByRole('list', { name: 'Customers' }).getByRole('link');
    await expect(cards.first()).toContainText(/O'Brien.*07700 900123.*1 Mill Lane/);
    await inspect(page, 'customers');
    await expect(async () => {
      await page.mouse.wheel(0, 6000);
      await expect(cards.last()).toContainText('Tenant 130', { timeout: 200 });
    }).toPass();
    expect(await cards.count()).toBeLessThan(25);

    const search = page.getByRole('form', { name: 'Search customers' });
    await search.getByLabel('First Name').fill('an');
    await button(search, 'Search').click();
    await expect(page.getByRole('status', { name: 'Results' })).toHaveText('2 customers');

    await page.context().setOffline(true);
    const failed = page.waitForEvent('requestfailed', (request) => request.url().includes('zeller'));
    await search.getByLabel('Last Name').fill('zeller');
    await button(search, 'Search').click();
    await failed;
    await expect(page.getByRole('alert')).toContainText('No connection');
    await expect(cards).toHaveText([/O'Brien/, /Zeller/]);
  });
});
