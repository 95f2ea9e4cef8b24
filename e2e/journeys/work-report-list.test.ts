import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { bodyRows, button, download, filterBy, heading, pageIndicator } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

test('the office lists work reports, and finds any customer or job from the top bar', async ({
  site,
  visit,
}) => {
  const ada = await site.addCustomer({ serialNumber: 'WB-4471' });
  const bob = await site.addCustomer({
    title: 'Mr',
    firstName: 'Bob',
    lastName: 'Birch',
    postcode: 'YO1 7HH',
  });
  const install = await site.addJob({
    customer_id: ada.id,
    typeOfWork: 'Install',
    dateWorkCarriedOut: '2022-01-10',
    boilerInstallDate: addDays(dayAt(Date.now()), -800),
    workCarriedOut: 'New combi',
    costOfWork: 2400,
  });
  await site.addJob({
    customer_id: ada.id,
    dateWorkCarriedOut: '2024-05-01',
    workCarriedOut: 'Annual check',
  });
  const leak = await site.addJob({
    customer_id: bob.id,
    dateWorkCarriedOut: '2023-06-01',
    workCarriedOut: 'Leaking valve',
    partsOnOrder: 1,
    appuser_id: site.ids.erin,
  });

  const page = await visit(PEOPLE.admin, `${site.origin}/workreports`, DESKTOP);
  const rows = bodyRows(page);

  await test.step('the table starts with the newest, and follows changes', async () => {
    await expect(rows).toHaveText([
      /Annual check£0\.00/,
      /Leaking valve.*Erin Evans/,
      /2 YearsNew combi£2,400\.00/,
    ]);
    const link = (name: string) => rows.last().getByRole('link', { name });
    await expect(link('Customer Details')).toHaveAttribute('href', `/indivCust/${ada.id}?prev=CT`);
    await expect(link('View')).toHaveAttribute('href', `/indivworkreports/${install.id}`);
    await expect(link('Edit')).toHaveAttribute('href', `/updateWR/${install.id}`);
    await site.admin.put(`/api/items/${leak.id}`, { invoiceNumber: 'INV-77' });
    await expect(rows.nth(1)).toContainText('INV-77');
    await inspect(page, 'work-reports');
  });

  await test.step('filters go in the address and into the download', async () => {
    await filterBy(page, 'Date Work Started', { From: '01/01/2023', To: '31/12/2024' });
    await filterBy(page, 'Parts ordered?', { No: true });
    await expect(page).toHaveURL('/workreports?dateWorkCarriedOut=2023-01-01TO2024-12-31&partsOnOrder=0');
    await expect(rows).toHaveText([/Annual check/]);
    expect(await download(page)).toEqual({
      name: 'work-reports.csv',
      lines: [expect.stringContaining('Annual check')],
    });
  });

  await test.step('Quick Search finds by address or number, and Compact fits the window', async () => {
    await button(page, 'Reset Filters').click();
    const quickSearch = page.getByRole('searchbox', { name: 'Quick Search' });
    await quickSearch.fill('yo17hh');
    await expect(rows).toHaveText([/Birch1 Mill LaneYO1 7HH/]);
    await quickSearch.fill(`job ${install.id}`);
    await expect(rows).toHaveText([/New combi/]);

    const compact = page.getByRole('switch', { name: 'Compact' });
    await compact.check();
    await page.reload();
    await expect(rows).toHaveText([/^110\/01\/2022Ashworth1 Mill Lane New combi/]);
    await expect(heading(page, 'Status')).toBeInViewport({ ratio: 0.99 });
    expect((await heading(page, 'Address').boundingBox())!.width).toBeGreaterThan(150);
    await inspect(page, 'work-reports-compact');
    await compact.uncheck();
    await expect(heading(page, 'Invoice Number')).toHaveCount(1);
  });

  await test.step("one customer's reports are a single page, oldest first", async () => {
    await page.goto(`/workreports?customer_id=${ada.id}`);
    await expect(page.getByText('For Mrs Ada Ashworth')).toBeVisible();
    await filterBy(page, 'Cost of Work', { Max: '100' });
    await expect(rows).toHaveText([/Annual check/]);
    await button(page, 'Reset Filters').click();
    await expect(rows).toHaveText([/New combi/, /Annual check/]);
    await expect(pageIndicator(page)).toHaveText('Page 1 of 1 · 2 work reports');
    await expect(heading(page, 'Time Since Install')).toHaveCount(0);
    await page.getByRole('link', { name: 'Show every customer' }).click();
    await expect(rows).toHaveCount(3);
  });

  await test.step('the columns that were chosen in 0.1.0 still apply, until they are changed', async () => {
    const widthOfTitle = async () => (await heading(page, 'Title').boundingBox())!.width;
    await page.evaluate(() => {
      for (const key of Object.keys(localStorage))
        if (key.startsWith('pilotlight.table.')) localStorage.removeItem(key);
      const layout = { hidden: ['engineer', 'timeSinceInstall'], widthsPx: { title: 40 } };
      localStorage.setItem('pilotlight.preference.work-report-columns', JSON.stringify(layout));
    });
    await page.goto(`/workreports?customer_id=${ada.id}`);
    await expect(button(page, 'Columns (1 hidden)')).toBeVisible();
    await page.getByRole('link', { name: 'Show every customer' }).click();
    await expect(button(page, 'Columns (2 hidden)')).toBeVisible();
    await expect(rows).toHaveCount(3);
    await expect(heading(page, 'Engineer')).toHaveCount(0);
    expect(await widthOfTitle()).toBe(40);
    await button(page, 'Reset Columns Width').click();
    await expect.poll(widthOfTitle).toBe(96);
    await page.reload();
    await expect(rows).toHaveCount(3);
    expect(await widthOfTitle()).toBe(96);
  });

  const box = page.getByRole('combobox', { name: 'Search customers and jobs' });
  const results = page.getByRole('listbox', { name: 'Results' }).getByRole('option');

  await test.step('Ctrl+K finds a customer, and Enter waits for the answer to what was typed', async () => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('wb-4471');
    await expect(results).toHaveText([/Ada Ashworth/]);
    await inspect(page, 'search');

    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    await page.route('**/api/search?q=yo17hh', (route) => released.then(() => route.continue()));
    const asked = page.waitForRequest('**/api/search?q=yo17hh');
    await box.fill('yo17hh');
    await box.press('Enter');
    await asked;
    await expect(page).toHaveURL('/workreports');
    release();
    await expect(page).toHaveURL(`/indivCust/${bob.id}`);
    await page.goBack();

    await page.keyboard.press('Control+k');
    await box.fill('mill lane');
    await expect(results).toHaveCount(2);
    await box.press('ArrowDown');
    await expect(results.last()).toHaveAttribute('aria-selected', 'true');
    await box.fill('nobody');
    await box.press('Enter');
    await expect(page.getByText('Nothing matches')).toBeVisible();
    await box.press('Escape');
    await expect(page).toHaveURL('/workreports');
  });

  await test.step('a phone has cards, with Filter and Sort By panels', async () => {
    await page.setViewportSize(PHONE.viewport);
    const cards = page.getByRole('list', { name: 'Work Reports' }).getByRole('link');
    await expect(cards).toHaveText([
      /Annual check/,
      /01\/06\/2023.*Bob Birch.*Leaking valve.*Erin Evans/,
      /New combi/,
    ]);
    await button(page, 'Sort By').click();
    await page.getByRole('combobox', { name: 'Sort by' }).selectOption('ID');
    await page.getByLabel('Direction').selectOption('Ascending');
    await inspect(page, 'work-reports-sort');
    await button(page, 'Apply').click();
    await expect(cards).toHaveText([/New combi/, /Annual check/, /Leaking valve/]);

    await button(page, 'Filter').click();
    await page.getByLabel('Engineer').fill('erin');
    await inspect(page, 'work-reports-filter');
    await button(page, 'Apply').click();
    await expect(page.getByRole('status', { name: 'Results' })).toHaveText('1 work report');
    await expect(cards).toHaveAttribute('href', `/indivworkreports/${leak.id}`);
  });

  await test.step("a phone's search finds a job by its number", async () => {
    await button(page, 'Search').click();
    await box.fill(`job ${leak.id}`);
    await expect(results).toHaveText([/Job 3: Mr Bob Birch/]);
    await inspect(page, 'search');
    await results.click();
    await expect(page).toHaveURL(`/indivworkreports/${leak.id}`);
  });
});
