import { addDays, dayAt, formatDay } from '../../sync-protocol/src/rules/days.ts';
import { DESKTOP, PHONE, TABLET } from '../support/browser.ts';
import { openList } from '../support/dashboard.ts';
import { region, saveSheet } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { syncStatus } from '../support/sign-in.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('a service finished with no signal moves the stock and the due date, and the office follows it up', async ({
  site,
  visit,
}) => {
  const lastService = addDays(dayAt(Date.now()), -370);
  const customer = await site.addCustomer({ serialNumber: 'AL30-1', lastService, serviceCareLevel: 'Gold' });
  const job = await site.addJob({
    customer_id: customer.id,
    appuser_id: site.ids.erin,
    typeOfWork: 'Service',
    costOfWork: 85,
  });
  const seal = await site.admin.post('/api/inventory', {
    part: 'Burner seal',
    partNumber: 'BU-1',
    price: 14.9,
    stock: 1,
    reorderLevel: 2,
  });
  const rented = await site.addCustomer({
    lastName: 'Tenant',
    gasCheckDue: addDays(lastService, 380),
    landlordName: 'Mr Lord',
    landlordEmail: 'lord@example.com',
    landlordPhone: '07700 900123',
  });

  const office = await visit(PEOPLE.admin, `${site.origin}/due`);
  const dueRow = (name: string) => office.getByRole('row').filter({ hasText: name });
  await test.step('the due list marks who is booked, and writes to the landlord', async () => {
    await expect(dueRow('Ashworth')).toContainText(/Overdue.*Boiler service.*Service care.*Booked/);
    const link = (name: string) => dueRow('Tenant').getByRole('link', { name, exact: true });
    await expect(link('Email')).toHaveAttribute(
      'href',
      /^mailto:lord@example.com\?subject=Gas.*Dear%20Mr%20Lord/,
    );
    await expect(link('Text')).toHaveAttribute('href', /^sms:07700900123/);
    await expect(link('Book')).toHaveAttribute(
      'href',
      `/add/?cus=1&cusID=${rented.id}&type=Service&due=gas-safety`,
    );
    const download = office.waitForEvent('download');
    await office.getByRole('button', { name: 'Export for mail merge' }).click();
    expect((await download).suggestedFilename()).toBe('due.csv');
    await inspect(office, 'due');
    await office.goto('/due?page=9');
    await office.setViewportSize(TABLET.viewport);
    await expect(
      office.getByRole('list', { name: 'Due' }).getByRole('link', { name: 'Book', exact: true }),
    ).toBeInViewport();
    await inspect(office, 'due');
    await office.setViewportSize(DESKTOP.viewport);
  });

  const page = await visit(PEOPLE.erin, site.origin + `/indivworkreports/${job.id}`, PHONE);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await test.step('a draft outlives a reload', async () => {
    await press('Add appliance');
    await page.getByLabel('Type', { exact: true }).selectOption('Fire');
    await press('Save');
    await expect(page.getByRole('alert')).toContainText('Give its make, model, serial number or location');
    await page.getByLabel('Make').fill('Embleton');
    await inspect(page, 'appliance');
    await page.reload();
    await expect(page.getByLabel('Make')).toHaveValue('Embleton');
    await saveSheet(page);
    await expect(syncStatus(page)).toContainText('Up to date');
  });

  await test.step('the engineer finishes with no signal', async () => {
    await page.route('**/api/**', (route) => route.abort());
    await press('On the way');
    await expect(region(page, 'Status').getByRole('status')).toHaveText('On the way');
    await press('On site');
    await press('Add part');
    await page.getByLabel('Part', { exact: true }).fill('seal');
    await inspect(page, 'part');
    await press('Burner seal BU-1 · 1 in stock');
    await press('One more');
    await saveSheet(page);
    await press('Order more: Burner seal');
    const fire = page.getByRole('checkbox', { name: 'Embleton' });
    await fire.click();
    await expect(fire).toBeChecked();
    await press('Done');
    await expect(page.getByRole('dialog')).toContainText('Was the boiler left out?');
    await press('Go back');
    await fire.click();
    await expect(fire).not.toBeChecked();
    await page.getByRole('checkbox', { name: 'AL30-1' }).click();
    await expect(page.getByRole('checkbox', { name: 'AL30-1' })).toBeChecked();
    await press('Done');
    await expect(region(page, 'Status')).toContainText(/Waiting to send.*Done/);
    await expect(region(page, 'Parts used')).not.toContainText('£');
    await inspect(page, 'on-site');
    await page.unrouteAll();
    await page.reload();
    await expect(region(page, 'Status')).toContainText(/Sent.*Done/);
  });

  await test.step('the office has it all', async () => {
    await expect(dueRow('Ashworth')).toBeHidden();
    expect((await site.admin.get(`/api/inventory/${seal.id}`)).stock).toBe(-1);
    expect((await site.admin.get(`/api/customer/${customer.id}`)).lastFireService).toBeNull();
    await office.goto(`/indivworkreports/${job.id}`);
    await expect(region(office, 'Parts used')).toContainText('£29.80');
    await expect(region(office, 'Appliances')).toContainText('Embleton fire');
    await office.goto('/workreports?status=done');
    await expect(office.getByRole('row').filter({ hasText: 'Ashworth' })).toContainText('Done');
  });

  await test.step('the dashboard lists what is left to do', async () => {
    await office.goto('/');
    await openList(office, 'To invoice');
    await expect(region(office, 'To invoice')).toContainText('£85.00');
    await openList(office, 'Parts');
    await expect(region(office, 'Low stock')).toContainText('-1 in stock');
    await expect(office.getByRole('tabpanel', { name: 'Due by month' })).toContainText('Gas safety check');
    await inspect(office, 'follow-up');
    for (const [list, button] of [
      ['Parts to order', 'Mark ordered'],
      ['Stock to check', 'Acknowledge'],
    ] as const) {
      await region(office, list).getByRole('button', { name: button }).click();
      await expect(region(office, list)).toBeHidden();
    }
  });
});

test("a return is booked for today and not the day that has gone, and a leaver's visit is marked", async ({
  site,
  visit,
}) => {
  const today = dayAt(Date.now());
  const job = await site.addJob({ appuser_id: site.ids.erin, dateWorkCarriedOut: addDays(today, -1) });
  const [first] = await site.admin.get(`/api/appUsers/${job.id}`);
  await site.admin.put(`/api/appUsers/${first.id}`, { status: 'no-access' });

  const page = await visit(PEOPLE.admin, `${site.origin}/indivworkreports/${job.id}`);
  const engineers = region(page, 'Assigned Engineers');
  await engineers.getByRole('combobox', { name: 'Assign Engineer' }).selectOption('Erin Evans');
  await engineers.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(engineers.getByRole('listitem')).toHaveText([
    /No access/,
    new RegExp(`Booked.*${formatDay(today)}`),
  ]);

  await site.admin.put(`/api/users/${site.ids.erin}`, { active: false });
  await expect(engineers).toContainText('Deactivated: send someone else');
  await page.goto('/');
  await expect(region(page, "Today's jobs")).toContainText(/Has left.*Needs cover/);
});
