import { DatabaseSync } from 'node:sqlite';
import { databaseFile } from '../../api/src/store/store.ts';
import { dayAt, formatDay } from '../../sync-protocol/src/rules/days.ts';
import { box, button, select } from '../support/forms.ts';
import { PEOPLE } from '../support/people.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('a job stored from 0026 to 2062 opens, and each box says what is left to correct', async ({
  site,
  visit,
}) => {
  const { id } = await site.addJob({ appuser_id: site.ids.erin });
  using db = new DatabaseSync(databaseFile(site.dataDir));
  db.exec(`
    update work_reports set date_work_carried_out = '0026-07-01', date_work_end = '2062-07-01';
    update visits set date_start = '0026-07-01', date_end = '2062-07-01'`);
  const today = formatDay(dayAt(Date.now()));

  const page = await visit(PEOPLE.admin, `${site.origin}/indivworkreports/${id}`);
  await page.getByRole('link', { name: 'Edit' }).first().click();
  await expect(box(page, 'Date Work Started')).toHaveValue('01/07/0026');
  await button(page, "Change Erin Evans's visit").click();
  const dialog = page.getByRole('dialog');
  await expect(select(dialog, 'Status')).toBeFocused();
  await box(dialog, 'Visit Start Date').fill(today);
  await button(dialog, 'Update').click();
  await expect(box(dialog, 'Visit End Date')).toHaveAccessibleDescription(/more than 10 years ahead/);
  await inspectBothSizes(page, 'visit-out-of-bounds');
  await box(dialog, 'Visit End Date').fill(today);
  await button(dialog, 'Update').click();
  await expect(dialog).toBeHidden();

  await box(page, 'Date Work Ended').fill(today);
  await button(page, 'Update').click();
  await expect(box(page, 'Date Work Started')).toHaveAccessibleDescription('Cannot be before 1950');
  await inspectBothSizes(page, 'job-out-of-bounds');
  await box(page, 'Date Work Started').fill(today);
  await button(page, 'Update').click();
  await expect(page.getByText('Updated Work Report')).toBeVisible();
});
