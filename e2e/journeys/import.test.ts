import { DESKTOP, PHONE } from '../support/browser.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { expect, test } from '../support/test.ts';

const CUSTOMERS = `Our customers;;;;;;
Ref;Forename;Surname;Address 1;Ring on;Last service;Boiler make
7;Renée;Pike;8 Kiln Row;7700900301;5-Feb-19;Worcester
8;Al;Roe;2 Wharf Street;01632 960111;31/02/2026;Vaillant
9;;Hob & Flue Ltd;Unit 4, Station Road;;;Ideal
`;

const JOBS = `Customer ID,Date,Type,Work done,Engineer
7,01/02/2020,Service,Annual service,${PEOPLE.erin.name}
9,01/02/2035,Install,New boiler,Old Tom
`;

test.use({ requestsMayFail: true });

test('the office imports customers and jobs, correcting a column and leaving out a bad row', async ({
  site,
  visit,
}) => {
  const page = await visit(PEOPLE.admin, `${site.origin}/settings?tab=import`);
  const panel = page.getByRole('region', { name: 'Import from a spreadsheet' });
  const press = (name: string) => panel.getByRole('button', { name }).click();
  const choose = async (name: string, content: string) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Choose a file')]);
    await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content, 'latin1') });
  };
  const inspectBoth = async (name: string) => {
    for (const { viewport } of [PHONE, DESKTOP]) {
      await page.setViewportSize(viewport);
      await panel.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 72));
      await inspect(page, name);
    }
  };

  await test.step('a file of the wrong type is named', async () => {
    await choose('list.xls', '\xd0\xcf\x11\xe0');
    await expect(panel.getByRole('alert')).toContainText('old Excel workbook');
    await inspectBoth('import-choose');
  });

  await test.step('a column that was not recognised is mapped', async () => {
    await choose('customers.csv', CUSTOMERS);
    await expect(panel.getByRole('heading', { name: 'Match the columns of customers.csv' })).toBeFocused();
    await expect(panel).toContainText('Renée');
    await panel.getByLabel('Import Ring on as').selectOption('Contact Number');
    await inspectBoth('import-mapping');
    await press('Check the file');
  });

  await test.step('the problem has its row and column, even after a reload, and nothing is imported yet', async () => {
    await expect(panel.getByRole('heading', { name: '1 problem' })).toBeVisible();
    await page.reload();
    await expect(panel.getByRole('row', { name: '4 Last service "31/02/2026" is not a day' })).toBeVisible();
    expect(await site.admin.get('/api/customernumb')).toBe(0);
    await inspectBoth('import-problems');
    await press('Go on without those rows');
    await expect(panel.getByRole('heading', { name: 'Imported customers.csv' })).toBeVisible();
    await expect(panel).toContainText('Ignored columns: Boiler make');
    expect(await site.admin.get('/api/customer/7')).toMatchObject({
      firstName: 'Renée',
      phone: '07700 900301',
    });
    expect(await site.admin.get('/api/customernumb')).toBe(2);
  });

  await test.step('a file of jobs chosen under Customers does not read as ready', async () => {
    await press('Choose another file');
    await choose('jobs.csv', 'Customer,Date,Work done\nPike,01/02/2020,Leak');
    await press('Check the file');
    await expect(
      panel.getByRole('heading', { name: 'jobs.csv may be the wrong kind of file' }),
    ).toBeVisible();
    await inspectBoth('import-wrong-kind');
  });

  await test.step('a coming job with no engineer is listed', async () => {
    await press('Choose another file');
    await panel.getByText('Jobs', { exact: true }).click();
    await choose('jobs.csv', JOBS);
    await press('Check the file');
    await press('Import 2 jobs');
    await expect(panel.getByRole('heading', { name: 'Imported jobs.csv' })).toBeVisible();
    await expect(panel.getByRole('row', { name: '3 01/02/2035 Hob & Flue Ltd Old Tom' })).toBeVisible();
    expect((await site.admin.get('/api/items/1'))[0].appuser_id).toBe(site.ids.erin);
    await expect(panel).toContainText('The service dates of 1 customer are behind');
    await inspectBoth('import-result');
  });

  await test.step('the offer brings the service date up to the imported job', async () => {
    await press('Bring the dates up to date');
    await expect(panel).toContainText('are now up to date');
    expect((await site.admin.get('/api/customer/7')).lastService).toContain('2020-02-01');
  });
});
