import { addDays, dayAt, formatDay } from '../../sync-protocol/src/rules/days.ts';
import { PHONE } from '../support/browser.ts';
import { openList } from '../support/dashboard.ts';
import { agreeTo, button, dialog } from '../support/dialogs.ts';
import { region, todaysJobs } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import type { Site } from '../support/site.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

const inDays = (days: number) => addDays(dayAt(Date.now()), days);

/** A job with one visit by Erin. */
async function erinsJob(site: Site, status: string, fields: object = {}) {
  const job = await site.addJob(fields);
  const visit = await site.admin.post('/api/appUsers', {
    item_id: job.id,
    appuser_id: site.ids.erin,
    status,
  });
  return { ...job, visitPath: `/api/appUsers/${visit.id}` };
}

test("a customer's other jobs say whether they were done", async ({ site, visit }) => {
  const { id, customer_id } = await erinsJob(site, 'booked');
  for (const [days, status, workCarriedOut] of [
    [-30, 'done', 'Annual service'],
    [-3, 'cancelled', 'Replace the gas valve'],
    [9, 'booked', 'Power flush'],
  ] as const)
    await erinsJob(site, status, { customer_id, workCarriedOut, dateWorkCarriedOut: inDays(days) });
  const story = /Booked.*Power flush.*Cancelled.*Replace the gas valve.*Done.*Annual service/;

  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${id}`, PHONE);
  await button(page, 'View previous work').click();
  await expect.soft(page.getByRole('dialog')).toContainText(story);
  await inspect(page, 'previous-work-statuses');
  const office = await visit(PEOPLE.admin, `${site.origin}/customer?reports=${customer_id}`);
  await expect(office.getByRole('dialog')).toContainText(story);
  await inspectBothSizes(office, 'customer-reports-statuses');
});

test('Home tells an engineer of a visit that has left it, until they dismiss the note', async ({
  site,
  visit,
}) => {
  const cancelled = await erinsJob(site, 'booked');
  const tenant = await site.addCustomer({ title: 'Mr', firstName: 'Tom', lastName: 'Tenant' });
  const removed = await erinsJob(site, 'booked', { customer_id: tenant.id });
  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  await expect(todaysJobs(page)).toHaveCount(2);

  await site.admin.put(cancelled.visitPath, { status: 'cancelled' });
  await site.admin.delete(removed.visitPath);
  const notes = page.getByRole('main').getByRole('alert');
  await expect(notes).toHaveText([/cancelled.*Mrs Ada Ashworth/s, /no longer.*Mr Tom Tenant/s]);
  await inspect(page, 'diary-notes');
  await button(notes.first(), 'Dismiss').click();
  await page.reload();
  await expect(notes).toHaveText([/Mr Tom Tenant/]);
});

test.describe(() => {
  test.use({ signsInAfresh: true });

  test('an owner gets no note of their own change, and logging out clears the others', async ({
    site,
    visit,
  }) => {
    const { id: appuser_id } = await site.as(PEOPLE.owner).get('/api/me');
    const tenant = await site.addCustomer({ lastName: 'Tenant' });
    const deleted = await site.addJob({ appuser_id, customer_id: tenant.id });
    const left = await site.addJob({ appuser_id });
    const page = await visit(PEOPLE.owner, `${site.origin}/indivworkreports/${left.id}`);
    await button(page, 'Remove Omar Owner').click();
    await agreeTo(page, 'Remove');
    await expect(region(page, 'Assigned Engineers')).toContainText('No Engineer Assigned');
    await site.admin.delete(`/api/items/${deleted.id}`);
    await page.getByRole('link', { name: 'Home', exact: true }).click();
    await expect(region(page, 'Today')).toContainText('No Jobs for this date');
    await expect(page.getByRole('main').getByRole('alert')).toHaveText([/Tenant/]);

    await button(page, 'Logout').click();
    await expect(button(page, 'Sign in')).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Tenant');
  });
});

test('the office books a return or dismisses the job from To book again', async ({ site, visit }) => {
  const job = await erinsJob(site, 'no-access', { dateWorkCarriedOut: inDays(-1) });
  const tenant = await site.addCustomer({ lastName: 'Tenant' });
  await erinsJob(site, 'needs-return', { customer_id: tenant.id });
  const office = await visit(PEOPLE.admin, site.origin);
  await openList(office, 'To book again');
  const list = region(office, 'To book again');
  const row = (name: string) => list.getByRole('listitem').filter({ hasText: name });

  await expect(button(row('Tenant'), 'Dismiss')).toBeVisible();
  await list.scrollIntoViewIfNeeded();
  await inspectBothSizes(office, 'to-book-again');
  await button(row('Ashworth'), 'Book').click();
  const booking = dialog(office, 'Book a return for Mrs Ada Ashworth');
  const date = booking.getByRole('textbox', { name: 'Date' });
  await date.fill(formatDay(inDays(1)));
  await date.blur();
  await inspectBothSizes(office, 'book-a-return');
  await button(booking, 'Book').click();
  await expect(row('Ashworth')).toBeHidden();
  await button(row('Tenant'), 'Dismiss').click();
  await agreeTo(office, 'Dismiss');
  await expect(list).toBeHidden();

  const page = await visit(PEOPLE.erin, `${site.origin}/indivworkreports/${job.id}`, PHONE);
  await button(region(page, 'Status'), 'Done').click();
  await expect
    .poll(() => site.admin.get(`/api/appUsers/${job.id}`))
    .toMatchObject([{ status: 'no-access' }, { status: 'done', dateStart: `${inDays(1)}T00:00:00.000Z` }]);
});

test('a calendar shows that it is loading', async ({ site, visit }) => {
  const page = await visit(PEOPLE.admin, `${site.origin}/workcalendar`);
  await page.route('**/api/workCalendar/*', () => {});
  await button(page, 'Next month').click();
  const spinner = page.getByRole('status', { name: 'Loading' });
  await expect(spinner).toBeVisible();
  await inspectBothSizes(page, 'calendar-loading');
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(spinner).toBeInViewport({ ratio: 1 });
});
