import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import { DESKTOP, PHONE } from '../support/browser.ts';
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
  const payers = region(page, 'Monthly payers');
  const installs = region(page, 'Installs by age');

  await test.step("today's jobs say who is going, when, and whether they know", async () => {
    await expect(jobs).toHaveText([
      /Cole.*Urgent.*No Engineer Assigned/,
      /Birch.*09:30 · Erin Evans.*Not on their phone yet.*Booked/,
      /Ashworth.*Afternoon · Femi Falade/,
    ]);
    const erin = await visit(PEOPLE.erin, site.origin, PHONE);
    await expect(jobs.nth(1)).toContainText('On their phone, not opened');
    await erin.goto(`/indivworkreports/${erinsJob.id}`);
    await expect(jobs.nth(1)).toContainText('Opened');
    await erin.close();
  });

  await test.step('monthly payers go by pay day, and installs can be picked by age', async () => {
    await expect(bodyRows(payers)).toHaveText([/Birch3£15\.00/, /Ashworth20£15\.00/]);
    await expect(heading(payers, 'Email')).toHaveCount(0);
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
      'Number of Work Reports': 5,
      'Jobs this week': 3,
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
    await expect(payers.getByRole('link')).toHaveText([/Birch.*day 3.*£15\.00/, /Ashworth/]);
    await expect(installs.getByRole('link')).toHaveCount(2);
    await inspect(page, 'dashboard');
    const first = reminders.getByRole('listitem').first();
    await expect(reminders).toContainText(
      /^Reminders2Chase the quoteMrs Ada Ashworth · 01\/02\/2024 Overdue/,
    );
    await expect(first.getByRole('link', { name: 'Customer' })).toHaveAttribute(
      'href',
      `/indivCust/${ash.id}`,
    );

    const question = page.getByRole('dialog', { name: 'Are you sure?' });
    await button(first, 'Complete').click();
    await button(question, 'Cancel').click();
    await page.context().setOffline(true);
    await expect(region(page, 'Key Stats')).toContainText(/No connection.*5Number of Customers/);
    await button(first, 'Complete').click();
    await button(question, 'Ok').click();
    await expect(reminders.getByRole('listitem')).toHaveText([/Ring about the flue/]);
    await expect(jobs).toHaveCount(3);
    expect(await site.admin.get('/api/reminder')).toHaveLength(2);

    await page.context().setOffline(false);
    await expect(syncStatus(page)).toContainText('Up to date');
    expect(await site.admin.get('/api/reminder')).toMatchObject([{ reminder: 'Ring about the flue' }]);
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
