import type { Page } from '@playwright/test';
import { shiftDay } from '../../sync-protocol/src/rules/calendar.ts';
import { addDays, dayAt, formatDay, weekdayOf } from '../../sync-protocol/src/rules/days.ts';
import { PHONE } from '../support/browser.ts';
import { agreeTo, button, dialog } from '../support/dialogs.ts';
import { region } from '../support/engineer.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

let today = dayAt(Date.now());
test.beforeEach(() => void (today = dayAt(Date.now())));

// No nation has a bank holiday in the middle of October, so its weekdays all count, whatever today is.
const october = `${Number(today.slice(0, 4)) + 1}-10-01`;
const monday = addDays(october, 15 - weekdayOf(october));
const [tuesday, wednesday, friday] = [addDays(monday, 1), addDays(monday, 2), addDays(monday, 4)];

const inWords = (day: string) => formatDay(day, 'cccc d MMMM yyyy');
const monthHeading = (page: Page, day: string) =>
  page.getByRole('heading', { name: formatDay(day, 'MMMM yyyy') });
const cellOf = (page: Page, day: string) =>
  page.getByRole('cell').filter({ has: page.getByLabel(inWords(day)) });

async function goToOctober(page: Page) {
  for (let month = `${today.slice(0, 8)}01`; month < october; month = shiftDay(month, { months: 1 })) {
    await button(page, 'Next month').press('Enter');
  }
  await expect(monthHeading(page, october)).toBeVisible();
}

test('the work calendar shows who is where, stays readable when busy, and starts a booking', async ({
  site,
  visit,
}) => {
  const urgent = await site.addJob({ dateWorkCarriedOut: monday, typeOfWork: 'Repair', urgent: true });
  const booked = await site.admin.post('/api/appUsers/', {
    item_id: urgent.id,
    appuser_id: site.ids.erin,
    slot: '09:30',
  });
  const flats = await site.addCustomer({ title: '', firstName: '', lastName: 'Mill Court Flats' });
  await site.addJob({ customer_id: flats.id, dateWorkCarriedOut: monday, typeOfWork: 'Install' });
  for (let count = 0; count < 50; count++) {
    await site.addJob({
      customer_id: flats.id,
      dateWorkCarriedOut: tuesday,
      typeOfWork: 'Service',
      appuser_id: site.ids.femi,
    });
  }
  await site.admin.post('/api/bankHolidays', { date: friday, name: 'Founders Day' });
  for (const name of ['Test', 'Admin'])
    await site.as({ subject: name, name, roles: ['engineer'] }).get('/api/me');
  const page = await visit(PEOPLE.admin, `${site.origin}/workcalendar`);
  const chip = cellOf(page, monday).getByRole('button', { name: 'Mrs Ada Ashworth' });

  await test.step('the month is six weeks from a Sunday, and is remembered', async () => {
    await expect(page.getByRole('cell')).toHaveCount(42);
    await expect(page.getByRole('columnheader').first()).toHaveText('Sun');
    await expect(cellOf(page, today)).toHaveAttribute('aria-current', 'date');
    await goToOctober(page);
    await page.reload();
    await expect(monthHeading(page, october)).toBeVisible();
    await expect(cellOf(page, friday)).toContainText('Founders Day');
    await expect(region(page, 'Engineer Key')).toContainText('Femi Falade');
    await expect(region(page, 'Engineer Key')).not.toContainText(/Test|Admin/);
  });

  await test.step('a chip follows its visit, and opens the job', async () => {
    await expect(chip).toHaveAccessibleName('Mrs Ada Ashworth · Urgent · Repair · Erin Evans, 09:30, Booked');
    await site.admin.put(`/api/appUsers/${booked.id}`, { status: 'on-site' });
    await expect(chip).toHaveAccessibleName(/On site/);
    await inspect(page, 'work-calendar');
    await chip.click();
    const job = dialog(page, 'Mrs Ada Ashworth');
    await expect(job).toContainText(/Repair.*Urgent.*No hot water.*Erin Evans.*09:30.*On site/);
    await expect(job.getByRole('link', { name: 'Go to' })).toHaveAttribute(
      'href',
      `/indivworkreports/${urgent.id}`,
    );
    await inspect(page, 'work-calendar-job');
    await page.keyboard.press('Escape');
    await expect(chip).toBeFocused();
  });

  await test.step('a day with 50 jobs shows eleven, and lists them all when asked', async () => {
    await expect(cellOf(page, tuesday).getByRole('button', { name: 'Mill Court' })).toHaveCount(11);
    await page.getByRole('button', { name: '+39 more' }).click();
    await expect(dialog(page, inWords(tuesday)).getByRole('listitem')).toHaveCount(50);
    await button(page, 'Close').click();
  });

  await test.step("under an engineer's filter, a click on a day books that engineer", async () => {
    await page.getByRole('combobox', { name: 'Engineer' }).selectOption('Unassigned');
    await expect(page.getByRole('table').getByRole('button')).toHaveText([/Install · No Engineer Assigned/]);
    await page.getByRole('combobox', { name: 'Engineer' }).selectOption('Erin Evans');
    await expect(page.getByRole('table').getByRole('button')).toHaveText([/Ashworth/]);
    await cellOf(page, wednesday).click();
    await expect(page).toHaveURL(`/add/?cus=1&date=${wednesday}&engineer=${site.ids.erin}`);
    await page.goBack();
    await page.getByRole('combobox', { name: 'Engineer' }).selectOption('All engineers');
  });

  await test.step('on a phone a day opens its list', async () => {
    await page.setViewportSize(PHONE.viewport);
    await expect(button(page, `${inWords(tuesday)}, 50 jobs`)).toContainText('+47');
    await inspect(page, 'work-calendar');
    await button(page, `${inWords(friday)}, Founders Day, 0 jobs`).click();
    await expect(dialog(page, inWords(friday))).toContainText('No Jobs for this date');
    await expect(page.getByRole('link', { name: 'Book a job' })).toHaveAttribute(
      'href',
      `/add/?cus=1&date=${friday}`,
    );
    await button(page, 'Close').click();
    await button(page, `${inWords(monday)}, 2 jobs, 1 urgent`).click();
    await expect(dialog(page, inWords(monday))).toContainText(/Ashworth.*Mill Court.*No Engineer Assigned/);
    await inspect(page, 'work-calendar-day');
    await page.getByRole('link', { name: 'Go to Mrs Ada Ashworth' }).click();
    await expect(page).toHaveURL(`/indivworkreports/${urgent.id}`);
    await page.goBack();
    await button(dialog(page, inWords(monday)), 'Close').click();
    await button(page, 'Today').click();
    await expect(monthHeading(page, today)).toBeVisible();
  });
});

test.describe(() => {
  test.use({ requestsMayFail: true });

  test('time off is booked from the holiday calendar with a warning, counted and deleted', async ({
    site,
    visit,
  }) => {
    await site.addJob({ dateWorkCarriedOut: tuesday, appuser_id: site.ids.erin, typeOfWork: 'Service' });
    await site.admin.post('/api/holidayEvents', {
      appuser_id: site.ids.femi,
      dateStart: monday,
      kind: 'training',
    });
    const page = await visit(PEOPLE.admin, `${site.origin}/holidaycalendar`);
    const daysUsed = (name: string) =>
      region(page, 'Holiday Day(s) Used').getByRole('listitem').filter({ hasText: name });
    await goToOctober(page);

    await test.step('booking over a job warns, and goes ahead', async () => {
      await cellOf(page, monday).click({ position: { x: 15, y: 15 } });
      await expect(page.getByRole('combobox', { name: 'Engineer' })).toHaveValue(String(site.ids.erin));
      await expect(page.getByLabel('Holiday Start Date')).toHaveValue(formatDay(monday));
      await page.getByLabel('Holiday End Date').fill(formatDay(wednesday));
      await expect(page.getByRole('alert')).toContainText(
        /Erin Evans is booked on 1 job.*Service for Mrs Ada/,
      );
      await expect(page.getByLabel('Half day')).toBeHidden();
      await expect(page.getByText('This takes 3 days, leaving Erin Evans 17 of the 20')).toBeVisible();
      await inspectBothSizes(page, 'holiday-form');
      await button(page, 'Add').click();
      await expect(page).toHaveURL('/holidayCalendar');
      await button(dialog(page, 'Cover for Erin Evans: 1 visit'), 'Not now').click();
      await expect(button(page, 'Erin Evans · Holiday')).toHaveCount(3);
      await expect(daysUsed('Erin Evans')).toContainText('Days used: 3 of');
    });

    await test.step('an overlap is refused in words, and a half day counts as half', async () => {
      await cellOf(page, monday).getByRole('link').press('Enter');
      await page.getByRole('combobox', { name: 'Engineer' }).selectOption('Femi Falade');
      await page.getByLabel('Half day').selectOption('Afternoon');
      await button(page, 'Add').click();
      await expect(page.getByText('Femi Falade already has time off then: Training')).toBeVisible();
      await page.getByLabel('Holiday Start Date').fill(formatDay(friday));
      await button(page, 'Add').click();
      await expect(button(cellOf(page, friday), 'Femi Falade · Holiday, afternoon')).toBeVisible();
      await expect(daysUsed('Femi Falade')).toContainText('Days used: 0.5 of');
      await inspectBothSizes(page, 'holiday-calendar');
    });

    await test.step('a holiday that is edited is counted again, and offers cover again', async () => {
      await button(cellOf(page, tuesday), 'Erin Evans · Holiday').click();
      await page.getByRole('button', { name: 'Edit' }).click();
      await page.getByLabel('Holiday Start Date').fill(formatDay(tuesday));
      await page.getByLabel('Holiday End Date').fill(formatDay(wednesday));
      await button(page, 'Update').click();
      await button(dialog(page, 'Cover for Erin Evans: 1 visit'), 'Not now').click();
      await expect(daysUsed('Erin Evans')).toContainText('Days used: 2 of');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });

    await test.step('a chip shows its dates, and deletes after asking', async () => {
      await button(cellOf(page, tuesday), 'Erin Evans · Holiday').click();
      await expect(dialog(page, 'Erin Evans')).toContainText(
        `Start Date${formatDay(tuesday)}End Date${formatDay(wednesday)}`,
      );
      await inspect(page, 'holiday-dialog');
      await page.getByRole('button', { name: 'Delete' }).click();
      await agreeTo(page, 'Delete');
      await expect(daysUsed('Erin Evans')).toContainText('Days used: 0 of');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });

    await test.step("on a phone it is deleted from the day's list", async () => {
      await page.setViewportSize(PHONE.viewport);
      await button(page, `${inWords(friday)}, 1 person off`).click();
      await expect(dialog(page, inWords(friday))).toBeVisible();
      await inspect(page, 'holiday-day');
      await page.getByRole('button', { name: 'Delete' }).click();
      await agreeTo(page, 'Delete');
      await expect(dialog(page, inWords(friday))).toContainText('Nobody is off on this date');
      await button(page, 'Close').click();
    });

    await test.step('with no connection it says so', async () => {
      await site.stop();
      await button(page, 'Next month').click();
      await expect(page.getByRole('alert').filter({ hasText: 'No connection' })).toBeVisible();
    });
  });
});
