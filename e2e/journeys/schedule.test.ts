import type { Locator, Page } from '@playwright/test';
import { addDays, dayAt, eachDay, weekdayOf } from '../../sync-protocol/src/rules/days.ts';
import { countActions } from '../support/actions.ts';
import { region } from '../support/engineer.ts';
import { answer, box, button, select } from '../support/forms.ts';
import { PEOPLE } from '../support/people.ts';
import type { Site } from '../support/site.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

/** A Wednesday of the coming weeks that everyone works, so that no test depends on the hour or the day that it runs. */
async function workingDay(site: Site) {
  const start = addDays(dayAt(Date.now()), 1);
  const end = addDays(start, 30);
  const { bankHolidays } = await site.admin.get(`/api/schedule?from=${start}&to=${end}`);
  return eachDay({ start, end }).find(
    (day) => weekdayOf(day) === 3 && !bankHolidays.some(({ date }: { date: string }) => date.startsWith(day)),
  )!;
}

async function book(
  site: Site,
  lastName: string,
  { day, ...fields }: { day: string } & Record<string, unknown>,
) {
  const { id } = await site.addCustomer({ lastName });
  return site.addJob({
    customer_id: id,
    typeOfWork: 'Service',
    dateWorkCarriedOut: day,
    dateWorkEnd: day,
    ...fields,
  });
}

const card = (within: Page | Locator, words: string) => within.getByRole('button', { name: words });

/** Where a time lies in an engineer's row, from the hours that the board prints. */
async function pointAt(row: Locator, hour: string) {
  const tick = (await row.page().getByText(hour, { exact: true }).first().boundingBox())!;
  return { x: tick.x + 4, y: (await row.boundingBox())!.y + 30 };
}

async function drag(from: Locator, to: { x: number; y: number } | Locator) {
  const { mouse } = from.page();
  const start = (await from.boundingBox())!;
  const x = start.x + start.width / 2;
  // Straight up or down, as a hand that means to keep the time.
  const end = 'y' in to ? to : { x, y: (await to.boundingBox())!.y + 30 };
  await mouse.move(x, start.y + start.height / 2);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 4 });
  await mouse.move(end.x, end.y);
  await mouse.up();
}

test('a known caller is booked with a free engineer in five actions or fewer', async ({ site, visit }) => {
  const customer = await site.addCustomer({ lastName: 'Hardcastle', phone: '07700 900123' });
  await site.addJob({ customer_id: customer.id, workCarriedOut: 'Leaking valve' });
  const page = await visit(PEOPLE.admin, `${site.origin}/schedule`);
  await expect(region(page, 'Erin Evans')).toBeVisible();

  const actions = await countActions(page, async () => {
    await page.keyboard.press('Control+k');
    await expect(select(page, 'Search customers and jobs')).toBeFocused();
    await page.keyboard.type('07700900123');
    await page.keyboard.press('Shift+Enter');
    await expect(box(page, 'Work Carried Out')).toBeFocused();
    await page.keyboard.type('No heating');
    await expect(region(page, 'The job')).toContainText('Leaking valve');
    const gaps = page.getByRole('group', { name: 'Earliest gaps of 1h 30m' }).getByRole('button');
    await expect(gaps).toHaveCount(3);
    await gaps.filter({ hasText: 'Femi Falade' }).first().click();
    await inspectBothSizes(page, 'booking');
    await button(page, 'Add').click();
    await expect(page).toHaveURL('/schedule');
  });

  expect(actions).toBe(4);
  const today = dayAt(Date.now());
  expect((await site.admin.get(`/api/schedule?from=${today}&to=${addDays(today, 14)}`)).visits).toMatchObject(
    [
      {
        appuser_id: site.ids.femi,
        workCarriedOut: 'No heating',
        slot: expect.stringMatching(/^\d\d:\d\d$/),
        warnings: [],
      },
    ],
  );
});

test.describe(() => {
  test.use({ requestsMayFail: true });

  test('a visit is handed over by one drag or three keys, and booked, lengthened and moved back', async ({
    site,
    visit,
  }) => {
    const day = await workingDay(site);
    const job = await book(site, 'Birch', { day, appuser_id: site.ids.erin, slot: '09:00' });
    await book(site, 'Cole', { day, appuser_id: site.ids.femi, slot: '10:00' });
    await book(site, 'Dunn', { day });
    const [{ id: visitId }] = await site.admin.get(`/api/appUsers/${job.id}`);
    const page = await visit(PEOPLE.admin, `${site.origin}/schedule?date=${day}`);
    const [erin, femi] = [region(page, 'Erin Evans'), region(page, 'Femi Falade')];
    const birch = 'Birch 09:00 1h LS6 1AB Service Booked, Not on their phone yet';

    await test.step('one drag keeps the time, and back to back is no overlap', async () => {
      await expect(button(erin, birch)).toBeVisible();
      const actions = await countActions(page, async () => {
        await drag(button(erin, birch), femi);
        await expect(button(femi, birch)).toBeVisible();
      });
      expect(actions).toBe(1);
      await expect(femi).toContainText('2h of 9h');
      await button(page, 'Undo').click();
      await expect(button(erin, birch)).toBeVisible();
    });

    await test.step('the keyboard does the same, and keeps its place', async () => {
      await button(erin, birch).focus();
      const actions = await countActions(page, async () => {
        await page.keyboard.press('Enter');
        await expect(page.getByRole('radio', { name: 'Erin Evans' })).toBeFocused();
        await page.keyboard.press('f');
        await page.keyboard.press('Enter');
        await expect(button(femi, birch)).toBeFocused();
      });
      expect(actions).toBe(3);
    });

    await test.step('a longer visit overlaps, and is warned of', async () => {
      await drag(femi.getByTitle('Drag to change the length').first(), await pointAt(femi, '11:00'));
      await expect(card(femi, 'Birch 09:00 2h')).toHaveAccessibleName(/Overlaps another visit/);
      await expect(card(femi, 'Cole')).toHaveAccessibleName(/Overlaps another visit/);
      await inspectBothSizes(page, 'schedule-day');
    });

    await test.step('a job is dragged from the tray', async () => {
      await drag(card(region(page, 'Needs booking'), 'Dunn'), await pointAt(erin, '14:00'));
      await expect(card(erin, 'Dunn 14:00')).toBeVisible();
      await expect(region(page, 'Needs booking')).toContainText('Nothing needs booking');
    });

    await test.step("someone else's change shows at once, and refuses a move made without it", async () => {
      await card(femi, 'Birch').click();
      await page.getByRole('radio', { name: 'Erin Evans' }).check();
      await inspectBothSizes(page, 'schedule-move');
      await site.admin.put(`/api/appUsers/${visitId}`, { slot: '13:00', status: 'on-site' });
      await button(page, 'Move').click();
      await expect(page.getByRole('dialog')).toContainText(
        /has changed, so nothing was moved.*13:00, 2h, On site/,
      );
      await expect(box(page, 'Time')).toHaveValue('13:00');
      await button(page, 'Move').click();
      await answer(page, 'Femi Falade is on site with Mrs Ada Birch', 'Cancel');
      await button(page, 'Cancel').click();
      await answer(page, 'Leave without saving?', 'Leave');
      await expect(card(femi, 'Birch 13:00')).toHaveAccessibleName(/On site/);
    });

    await test.step('a click on a gap books in it', async () => {
      const { x, y } = await pointAt(erin, '11:00');
      await page.mouse.click(x, y);
      await expect(page.getByRole('radio', { name: 'Erin Evans' })).toBeChecked();
      await expect(box(page, 'Time')).toHaveValue('11:00');
    });
  });
});

test("a sick engineer's five visits are spread in one action", async ({ site, visit }) => {
  const day = await workingDay(site);
  const slots = ['08:00', '09:30', '11:00', '14:00', 'afternoon'];
  for (const [index, slot] of slots.entries())
    await book(site, `Home ${index}`, { day, appuser_id: site.ids.erin, slot });
  await book(site, 'Busy', { day, appuser_id: site.ids.femi, slot: '08:00', durationMinutes: 120 });
  const page = await visit(PEOPLE.admin, `${site.origin}/schedule?date=${day}`);
  await page.getByRole('link', { name: 'Add time off for Erin Evans' }).click();
  await select(page, 'Kind').selectOption('sick');
  await button(page, 'Add').click();

  const actions = await countActions(page, async () => {
    await expect(page.getByRole('dialog', { name: 'Cover for Erin Evans: 5 visits' })).toBeVisible();
    await inspectBothSizes(page, 'schedule-cover');
    await button(page, 'Accept all').click();
    await expect(page.getByText('Moved 5 visits')).toBeVisible();
  });

  expect(actions).toBe(1);
  await expect(page).toHaveURL(`/schedule?date=${day}`);
  const { visits } = await site.admin.get(`/api/schedule?from=${day}`);
  expect(visits.slice(0, 5)).toMatchObject(slots.map((slot) => ({ slot, warnings: [] })));
  expect(visits.map((each: { appuser_id: number }) => each.appuser_id)).not.toContain(site.ids.erin);
});

test('the week and the day are right across both clock changes, on a computer in another zone', async ({
  site,
  visit,
}) => {
  const appuser_id = site.ids.erin;
  for (const day of ['2026-03-29', '2026-10-25']) {
    await book(site, 'Night', { day, appuser_id, slot: '00:30', durationMinutes: 120 });
    await book(site, 'Dawn', { day, appuser_id, slot: '03:00' });
    await book(site, 'Monday', { day: addDays(day, 1), appuser_id, slot: '09:00' });
  }
  const page = await visit(PEOPLE.admin, `${site.origin}/schedule?date=2026-03-29`, {
    timezoneId: 'America/Los_Angeles',
  });
  const erin = region(page, 'Erin Evans');

  // Two hours from 00:30 end at 03:30 in March, and at 01:30 in October.
  await expect(card(erin, 'Dawn')).toHaveAccessibleName(/Overlaps/);
  await button(page, 'Next day').click();
  await expect(page.getByRole('heading', { name: 'Mon 30 Mar' })).toBeVisible();
  await expect(card(erin, 'LS6')).toHaveAccessibleName(/Monday 09:00/);

  await page.goto('/schedule?date=2026-10-25&view=week');
  await expect(page.getByRole('heading', { name: '19 Oct to 25 Oct' })).toBeVisible();
  await expect(erin.getByRole('heading', { level: 4 })).toHaveCount(7);
  await expect(erin.locator('[data-day="2026-10-25"]')).toContainText('3h booked');
  await expect(card(erin, 'Dawn')).not.toHaveAccessibleName(/Overlaps/);
  await inspectBothSizes(page, 'schedule-week');
  await button(page, 'Next week').click();
  await expect(card(erin.locator('[data-day="2026-10-26"]'), 'Monday 09:00')).toBeVisible();
});
