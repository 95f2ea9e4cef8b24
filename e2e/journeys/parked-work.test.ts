import { operationBy, uploadFormOf } from '../../api/test/operations.ts';
import { PHONE } from '../support/browser.ts';
import { attention, openList } from '../support/dashboard.ts';
import { agreeTo, button, dialog } from '../support/dialogs.ts';
import { region } from '../support/engineer.ts';
import { photo } from '../support/files.ts';
import { inspect } from '../support/inspect.ts';
import { PEOPLE } from '../support/people.ts';
import { inspectBothSizes } from '../support/sizes.ts';
import { expect, test } from '../support/test.ts';

test.use({ requestsMayFail: true });

test('the office reads parked work, attaches or dismisses it, and clears its notices', async ({
  site,
  visit,
}) => {
  const erin = site.as(PEOPLE.erin);
  const author = await erin.get('/api/me');
  const push = (...operations: object[]) => erin.post('/api/sync/push', { operations });
  const deleted = await site.addJob({ appuser_id: site.ids.erin });
  const rebooked = await site.addJob({ customer_id: deleted.customer_id, appuser_id: site.ids.erin });
  const comment = (job: { uid: string }, text: string) =>
    operationBy(author, 'add-comment', { workReportUid: job.uid, text });
  const commentsOnJob = async () => (await site.admin.get(`/api/items/${rebooked.id}`))[0].engComments;
  await site.admin.delete(`/api/items/${deleted.id}`);

  const page = await visit(PEOPLE.admin, `${site.origin}/`);
  const parked = region(page, 'Parked work');
  const item = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  const attaching = dialog(page, 'Attach to a job');
  const rebookedJob = attaching.getByRole('radio', { name: `Job ${rebooked.id}:` });

  await test.step('work for a deleted job appears with its photo, author, label and reason', async () => {
    await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
    await expect(attention(page)).toHaveText('Nothing needs attention.');
    await push(
      comment(deleted, 'Wrong house'),
      comment(deleted, 'Topped up'),
      comment(deleted, 'Bled the radiators'),
      operationBy(author, 'flue-test', { reading: '0.004' }),
    );
    const image = operationBy(author, 'add-image', {
      workReportUid: deleted.uid,
      description: 'Cracked flue',
      fileName: 'flue.jpg',
    });
    const bytes = new File([new Uint8Array((await photo(1)).buffer)], 'flue.jpg');
    await erin.post('/api/sync/upload', await uploadFormOf(image, bytes));
    await expect(attention(page)).toHaveText('5 Parked work');
    await openList(page, 'Parked work');
    await expect(item('Cracked flue')).toContainText(
      /Erin Evans.*Mrs Ashworth · 1 Mill Lane · 01\/07\/2026.*does not exist/,
    );
    await expect(parked.getByRole('listitem')).toHaveCount(5);
    await button(parked, 'View photo').click();
    await expect(dialog(page, 'Photo').getByRole('img', { name: 'Photo' })).toHaveJSProperty(
      'naturalWidth',
      800,
    );
    await button(dialog(page, 'Photo'), 'Close').click();
    await inspectBothSizes(page, 'parked-work');
  });

  await test.step('it is attached alone or together, to a job found by its customer or its number', async () => {
    await button(item('Bled the radiators'), 'Attach to a job').click();
    await button(attaching, 'Attach').click();
    await expect(attaching).toContainText('Choose a job first.');
    await rebookedJob.check();
    await inspectBothSizes(page, 'parked-together');
    await attaching.getByRole('checkbox', { name: 'Also attach 3 other items' }).uncheck();
    await button(attaching, 'Attach').click();
    await expect(item('Bled the radiators')).toBeHidden();
    expect(await commentsOnJob()).toBe('Bled the radiators');

    await item('Wrong house').getByRole('button', { name: 'Dismiss' }).click();
    await agreeTo(page, 'Dismiss');
    await expect(item('Wrong house')).toBeHidden();

    await button(item('Cracked flue'), 'Attach to a job').click();
    await attaching.getByRole('searchbox').fill(`job ${rebooked.id}`);
    await expect(attaching.getByRole('button', { name: 'Ashworth' })).toBeHidden();
    await rebookedJob.check();
    await expect(attaching).toContainText('Also attach 1 other item');
    await button(attaching, 'Attach').click();
    await expect(item('Cracked flue')).toBeHidden();
    expect(await commentsOnJob()).toBe('Topped up\n\nBled the radiators');
    expect(await site.admin.get(`/api/wrimage/all/${rebooked.id}`)).toMatchObject([
      [{ description: 'Cracked flue' }],
    ]);
  });

  await test.step('work that no job can take is offered as a comment', async () => {
    await button(item('0.004'), 'Attach to a job').click();
    await rebookedJob.check();
    await button(attaching, 'Attach').click();
    await expect(attaching).toContainText('cannot be applied');
    await inspectBothSizes(page, 'parked-attach');
    await button(attaching, 'Attach as a comment').click();
    await expect(item('0.004')).toBeHidden();
    expect(await commentsOnJob()).toContain('0.004');
  });

  await test.step('notices show recovered work and both sides of a clash', async () => {
    const recovered = { ...comment(rebooked, 'Pressure 18 mbar'), resent: true };
    const correction = { uid: recovered.args.uid, text: 'Pressure 21 mbar', from: { text: 'Pressure low' } };
    await push(recovered, operationBy(author, 'edit-comment', correction));
    await openList(page, 'Notices');
    const notices = region(page, 'Notices');
    await expect(notices.getByRole('listitem')).toContainText([
      /Kept textPressure 21 mbarReplaced textPressure 18 mbar/,
      /Recovered after a restore/,
    ]);
    await inspectBothSizes(page, 'notices');
    await button(item('Recovered after a restore'), 'Dismiss').click();
    await expect(notices.getByRole('listitem')).toHaveCount(1);
    const elsewhere = await site.addJob({ appuser_id: site.ids.erin });
    await push(...Array.from({ length: 10 }, () => ({ ...comment(elsewhere, 'Sent again'), resent: true })));
    await button(notices, 'Show more').click();
    await button(notices, 'Dismiss these 11').click();
    await expect(notices).toBeHidden();
  });

  await test.step('dismissed work leaves the dashboard, and is kept in Settings', async () => {
    await page.setViewportSize(PHONE.viewport);
    await expect(attention(page)).toHaveText('Nothing needs attention.');
    await page.goto('/settings?tab=devices');
    await expect(region(page, 'Dismissed work')).toContainText('Wrong house');
    await inspect(page, 'dismissed-work');
  });

  await test.step('History says which work was attached, and by whom', async () => {
    await page.goto(`/indivCust/${deleted.customer_id}`);
    await expect(region(page, 'History')).toContainText(/added the comment “Topped up”.*Attached by /);
    await region(page, 'History').scrollIntoViewIfNeeded();
    await inspect(page, 'history-attached');
  });
});
