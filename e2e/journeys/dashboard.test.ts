import { DEMO_ENGINEERS } from '../../api/src/demo/people.ts';
import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
import { attention, openList } from '../support/dashboard.ts';
import { region } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { syncStatus } from '../support/sign-in.ts';
import { bodyRows, button, heading, pageIndicator } from '../support/tables.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('the dashboard shows the day, opens the lists behind its tiles, and completes a reminder offline', async ({
  site,
  visit,
}) => {
  const today = dayAt(Date.now());
  const monthly = { serviceCarePayFreq: 'Monthly', serviceCarePayment: 15 };
  const ash = await site.addCustomer({ ...monthly, serviceCarePayDay: 20, goCardless: 1 });
  const birch = await site.addCustomer({ ...monthly, lastName: 'Birch', serviceCarePayDay: 3 });
  await site.addCustomer({ ...monthly, lastName: 'Gone', currentCustomer: 0 });
  const cole = await site.addCustomer({ lastName: 'Cole', serviceCarePayFreq: 'Yearly' });
  await site.addCustomer({ lastName: 'Dale' });

  const book = async (customer: { id: number }, appuser_id: number, slot: string) => {
    const job = await site.addJob({ customer_id: customer.id });
    await site.admin.post('/api/appUsers/', { item_id: job.id, appuser_id, slot });
    return job;
  };
  await book(ash, site.ids.femi, 'afternoon');
  await book(ash, site.ids.erin, '14:00');
  const erinsJob = await book(birch, site.ids.erin, '09:30');
  await site.addJob({ customer_id: cole.id, urgent: 1 });
  for (const [customer, daysAgo] of [
    [ash, 4000],
    [birch, 100],
  ] as const) {
    const day = addDays(today, -daysAgo);
    await site.addJob({
      customer_id: customer.id,
      typeOfWork: 'Install',
      dateWorkCarriedOut: day,
      boilerInstallDate: day,
    });
  }
  await site.admin.post('/api/reminder', {
    customer_id: ash.id,
    reminder: 'Chase the quote',
    date: '2024-02-01',
  });
  await site.admin.post('/api/reminder', {
    customer_id: cole.id,
    reminder: 'Ring about the flue',
    date: today,
  });

  const page = await visit(PEOPLE.admin, site.origin, DESKTOP);
  const jobs = region(page, "Today's jobs").getByRole('listitem');
  const reminders = region(page, 'Reminders');
  const payers = page.getByRole('tabpanel', { name: 'Monthly payers' });
  const installs = page.getByRole('tabpanel', { name: 'Installs by age' });
  const openTab = (name: string) => page.getByRole('tab', { name }).click();

  await test.step("today's jobs say who is going, when, and whether they know", async () => {
    const round = (name: string) => page.getByRole('list', { name }).getByRole('link');
    await expect(region(page, "Today's jobs").getByRole('heading', { level: 3 })).toHaveText([
      'Needs an engineer',
      'Erin Evans',
      'Femi Falade',
    ]);
    await expect(round('Needs an engineer')).toHaveText([/Urgent Cole/]);
    await expect(round('Erin Evans')).toHaveText([/09:30 Birch.*Not on phone/, /14:00 Ashworth/]);
    await expect(round('Femi Falade')).toHaveText([/Afternoon Ashworth/]);
    // The reason depends on whether today is a working day.
    await expect(region(page, "Today's jobs")).toContainText(`: ${PEOPLE.owner.name}`);
    const erin = await visit(PEOPLE.erin, site.origin, PHONE);
    await expect(jobs.nth(1)).toContainText('Not opened');
    await erin.goto(`/indivworkreports/${erinsJob.id}`);
    await expect(jobs.nth(1)).toContainText('Opened');
    await erin.close();
  });

  await test.step('monthly payers go by pay day, and installs can be picked by age', async () => {
    await openTab('Monthly payers');
    await expect(bodyRows(payers)).toHaveText([/Birch3£15\.00/, /Ashworth20£15\.00/]);
    await expect(heading(payers, 'Email')).toHaveCount(0);
    await openTab('Installs by age');
    await expect(bodyRows(installs)).toHaveText([/Birch.*Less Than a Year/, /Ashworth.*10 Years/]);
    await expect(heading(installs, 'Cost of Work')).toHaveCount(0);
    await installs.getByLabel('Age of install').selectOption('10 to 14 years');
    await expect(bodyRows(installs)).toHaveText([/Ashworth/]);
    await inspect(page, 'dashboard');
  });

  await test.step('each tile agrees with the list that it opens', async () => {
    const counts = {
      'Number of Customers': 5,
      'Current Customers': 4,
      'Number of Work Reports': 6,
      'Jobs this week': 4,
      'Current Service Care Customers': 3,
      'Monthly Paying Service Care Customers': 2,
      'Yearly Paying Service Care Customers': 1,
      'Customers on Direct Debit': 1,
    };
    for (const [label, count] of Object.entries(counts)) {
      await region(page, 'Key Stats')
        .getByRole('link', { name: `${count} ${label}`, exact: true })
        .click();
      await expect(region(page, 'Key Stats')).toBeHidden();
      await expect(pageIndicator(page)).toContainText(`· ${count} `);
      await page.goBack();
    }
  });

  await test.step('on a phone with no connection, a reminder is completed and sent later', async () => {
    await page.setViewportSize(PHONE.viewport);
    await expect(installs.getByRole('link')).toHaveCount(2);
    await openTab('Monthly payers');
    await expect(payers.getByRole('link')).toHaveText([/Birch.*day 3.*£15\.00/, /Ashworth/]);
    await inspect(page, 'dashboard');
    const first = reminders.getByRole('listitem').first();
    await expect(reminders).toContainText(/^Reminders2Chase the quoteMrs Ada Ashworth 01\/02\/2024 Overdue/);
    await expect(first.getByRole('link', { name: 'Customer' })).toHaveAttribute(
      'href',
      `/indivCust/${ash.id}`,
    );

    const question = page.getByRole('dialog', { name: 'Are you sure?' });
    await button(first, 'Complete').click();
    await button(question, 'Cancel').click();
    await page.context().setOffline(true);
    await expect(attention(page)).toContainText('No connection');
    await expect(region(page, 'Key Stats')).toContainText('5 Number of Customers');
    await button(first, 'Complete').click();
    await button(question, 'Ok').click();
    await expect(reminders.getByRole('listitem')).toHaveText([/Ring about the flue/]);
    await expect(jobs).toHaveCount(4);
    expect(await site.admin.get('/api/reminder')).toHaveLength(2);

    await page.context().setOffline(false);
    await expect(syncStatus(page)).toContainText('Up to date');
    expect(await site.admin.get('/api/reminder')).toMatchObject([{ reminder: 'Ring about the flue' }]);
  });
});

test("the demo's dashboard is short, and its counts open their lists", async ({ demo, visit }) => {
  const page = await visit({ name: 'Priya Nair' }, demo.origin, DESKTOP);
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);

  await test.step('its first screen shows the strip and today, and no tab takes it over 1,400 px', async () => {
    await expect(syncStatus(page)).toContainText('Up to date');
    await expect(attention(page)).toHaveAttribute('aria-busy', 'false');
    for (const { name } of DEMO_ENGINEERS) await expect(page.getByRole('list', { name })).toBeVisible();
    for (const part of [attention(page), region(page, "Today's jobs"), region(page, 'Reminders')])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await height()).toBeLessThanOrEqual(1400);
    await inspect(page, 'demo-dashboard');
    for (const name of ['Monthly payers', 'Installs by age']) {
      await page.getByRole('tab', { name }).click();
      await expect(pageIndicator(page.getByRole('tabpanel', { name }))).toContainText('Page 1');
      expect(await height()).toBeLessThanOrEqual(1400);
    }
    await page.getByRole('tab', { name: 'Due by month' }).click();
  });

  await test.step('a count is the length of the lists that it opens', async () => {
    for (const [label, titles] of [
      ['Unsafe, no notice', ['Unsafe, with no warning notice']],
      ['To book again', ['To book again']],
      ['Parts', ['Parts to order', 'Low stock', 'Stock to check']],
    ] as const) {
      await openList(page, label);
      const count = await attention(page).getByRole('button', { name: label }).locator('b').textContent();
      const lists = page.getByRole('region', { name: new RegExp(`^(${titles.join('|')})$`) });
      await expect(lists.getByRole('listitem')).toHaveCount(Number(count));
    }
  });

  await test.step('one list is open at a time, which a reload keeps and Back closes', async () => {
    await openList(page, 'To invoice');
    await expect(region(page, 'To invoice')).toBeVisible();
    await openList(page, 'Parts');
    await expect(region(page, 'To invoice')).toBeHidden();
    await page.reload();
    await expect(region(page, 'Low stock')).toBeVisible();
    await page.goBack();
    await expect(region(page, 'Low stock')).toBeHidden();
    await expect(attention(page).getByRole('button', { expanded: true })).toHaveCount(0);
  });
});

test('the strip is calm only once everything is counted, and agrees with the due list and the schedule', async ({
  site,
  visit,
}) => {
  const page = await visit(PEOPLE.admin, `${site.origin}/sync`);
  const answer = Promise.withResolvers<void>();
  await page.route('**/api/documents/dangers*', (route) => answer.promise.then(() => route.abort()));
  await page.goto('/');
  await expect(region(page, 'Key Stats')).toContainText('0 Number of Customers');
  await expect(attention(page)).toHaveText('Checking what needs attention');
  answer.resolve();
  await expect(attention(page)).toHaveText(/^No connection/);
  await page.unrouteAll();
  await page.reload();
  await expect(attention(page)).toHaveText('Nothing needs attention.');

  const today = dayAt(Date.now());
  await site.addCustomer({ lastService: addDays(today, -500), gasCheckDue: addDays(today, -1) });
  await site.addCustomer({ gasCheckDue: today });
  await attention(page).getByRole('link', { name: '2 Overdue work' }).click();
  await expect(page.getByText('2 due', { exact: true })).toBeVisible();

  await site.addJob({ appuser_id: site.ids.erin });
  await site.addJob();
  await site.addJob({ dateWorkCarriedOut: addDays(today, 3) });
  const sick = { appuser_id: site.ids.erin, kind: 'sick', dateStart: today, dateEnd: today };
  await site.admin.post('/api/holidayEvents', sick);
  for (const [count, shelf, length] of [
    ['1 Needs cover', `Cover for ${PEOPLE.erin.name}`, 1],
    ['2 Unassigned', 'Unassigned', 2],
  ] as const) {
    await page.goBack();
    await expect(region(page, "Today's jobs")).toContainText(/Erin EvansSickness.*Needs cover/);
    await attention(page).getByRole('link', { name: count }).click();
    await expect(page.getByRole('list', { name: shelf }).getByRole('listitem')).toHaveCount(length);
  }

  await test.step("when the schedule cannot be reached, today's jobs come from the device", async () => {
    await page.route(/\/api\/schedule/, (route) => route.abort());
    await page.goto('/');
    await expect(attention(page)).toContainText('No connection');
    await expect(region(page, "Today's jobs").getByRole('listitem')).toHaveText([
      /^Ashworth/,
      /Ashworth.*Not on phone/,
    ]);
  });
});

test('a screen is drawn once its script has loaded, however often sync updates the page', async ({
  site,
  visit,
}) => {
  const page = await visit(PEOPLE.admin, `${site.origin}/sync`);
  const script = Promise.withResolvers<void>();
  await page.route('**/dashboard-page-*.js', (route) => script.promise.then(() => route.continue()));
  await page.goto('/');
  await expect(syncStatus(page)).toContainText('Up to date');

  // With no signal each sync fails at once, so its state changes far faster than the dashboard can be drawn.
  await page.evaluate(() => {
    window.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
    setInterval(() => window.dispatchEvent(new Event('online')), 20);
  });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  script.resolve();
  await expect(region(page, 'Key Stats')).toBeVisible();
});
