import { createHash } from 'node:crypto';
import { PHONE } from '../../support/browser.ts';
import { addComment, addPhotos, appIsStored, region, todaysJobs } from '../../support/engineer.ts';
import { commentSaying, expect, imagesOf, regainSignal, test, threadOf } from '../../support/faults.ts';
import { photo } from '../../support/files.ts';
import { makeFreezable } from '../../support/freeze-tab.ts';
import { inspect } from '../../support/inspect.ts';
import { PEOPLE } from '../../support/people.ts';
import { syncStatus } from '../../support/sign-in.ts';
import { readIndexedDb } from '../../support/storage.ts';

test('rules 8 and 9: a lost reply, a login page and a hung request neither double work nor show it as sent', async ({
  site,
  network,
  onJob: { page, job },
}) => {
  await page.clock.install();
  const said: string[] = [];
  for (const mishap of ['lose-reply', 'login-page', 'hang'] as const) {
    network.spoils('/api/sync/push', mishap);
    await addComment(page, `Saved during ${mishap}`);
    said.push(`Saved during ${mishap}`);
    // A second attempt shows that the app has dealt with the first, which for a hang takes a time-out.
    await expect(async () => {
      await page.clock.fastForward(25_000);
      expect(network.met(mishap).length).toBeGreaterThan(1);
    }).toPass();
    await expect(commentSaying(page, mishap)).toHaveText(/Waiting to send/);
    await expect(syncStatus(page)).toContainText('1 waiting');
    expect((await threadOf(site, job)).includes(mishap)).toBe(mishap === 'lose-reply');

    network.recovers();
    await expect(async () => {
      await page.clock.fastForward(35_000);
      await expect(syncStatus(page)).toContainText('Up to date', { timeout: 3000 });
    }).toPass();
    await expect(commentSaying(page, mishap)).toHaveText(/Sent/);
    expect(await threadOf(site, job)).toBe(said.join('\n\n'));
  }

  network.spoils('/api/', 'login-page');
  await regainSignal(page);
  await expect(syncStatus(page)).toContainText('Offline');
});

test('rules 5 and 10: ten photos cut off mid-upload arrive whole, and a later comment overtakes them', async ({
  site,
  network,
  onJob: { page, job },
}) => {
  network.spoils('/api/sync/upload', 'cut-off');
  await addPhotos(page, await Promise.all(Array.from({ length: 10 }, (_, index) => photo(index))));
  await addComment(page, 'Photos to follow');
  await expect(commentSaying(page, 'Photos to follow')).toHaveText(/Sent/);
  await expect
    .poll(
      async () => {
        await regainSignal(page);
        return new Set(network.met('cut-off').map(({ text }) => /photo-\d/.exec(text)![0])).size;
      },
      { intervals: [100] },
    )
    .toBe(10);
  await expect(syncStatus(page)).toContainText('10 waiting');
  expect([await threadOf(site, job), await imagesOf(site, job)]).toEqual(['Photos to follow', []]);

  const onPhone = (await readIndexedDb(page))['pilotlight-outbox attachments']!.map(({ sha256 }) => sha256);
  network.recovers();
  await regainSignal(page);
  await expect(syncStatus(page)).toContainText('Up to date');
  const arrived = await Promise.all(
    (await imagesOf(site, job)).map(({ path }) => site.admin.bytes(`/api/sync/bytes/${path}`)),
  );
  expect(arrived).toHaveLength(10);
  expect(new Set(arrived.map((bytes) => createHash('sha256').update(bytes).digest('hex')))).toEqual(
    new Set(onPhone),
  );
});

test('rules 10 and 11: one operation that always gets a 500 or a refusal holds up nothing else', async ({
  site,
  network,
  onJob: { page, job },
}) => {
  let status = 500;
  network.does(({ text }) => (text.includes('Cursed') ? { status } : undefined));
  await addComment(page, 'Cursed words');
  await addComment(page, 'Plain words');
  await expect(commentSaying(page, 'Plain words')).toHaveText(/Sent/);
  await site.admin.put(`/api/items/${job.id}`, { comments: 'Key is under the mat' });
  await expect(region(page, 'The job')).toContainText('Key is under the mat');
  await expect(commentSaying(page, 'Cursed words')).toHaveText(/Waiting to send/);
  expect(await threadOf(site, job)).toBe('Plain words');

  status = 413;
  await regainSignal(page);
  await syncStatus(page).getByRole('link', { name: 'Needs attention' }).click();
  await expect(region(page, 'Waiting to send')).toContainText(/Mrs Ada Ashworth.*Cursed words/);
  await expect(page.getByRole('button', { name: 'Copy' })).toBeVisible();
  await inspect(page, 'needs-attention');
  network.recovers();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(syncStatus(page)).toContainText('Up to date');
  expect(await threadOf(site, job)).toBe('Cursed words\n\nPlain words');
});

test('rule 3: a first download that is killed after each page carries on from where it was', async ({
  site,
  network,
  visit,
}) => {
  for (const lastName of ['One', 'Two', 'Three', 'Four']) {
    await site.addJob({ customer_id: (await site.addCustomer({ lastName })).id, appuser_id: site.ids.erin });
  }
  let allowed = 1;
  const onePackAtATime = {
    changeBody: (text: string) => JSON.stringify({ ...JSON.parse(text), pageSize: 1 }),
  };
  network.does(({ path, text }) => {
    if (path !== '/api/sync/pull') return undefined;
    return (text.match(/customer:/g)?.length ?? 0) < allowed ? onePackAtATime : 'hang';
  });
  const page = await visit(PEOPLE.erin, site.origin, PHONE);
  const jobs = todaysJobs(page);
  for (const held of [1, 2, 3]) {
    await expect(jobs).toHaveCount(held);
    await expect(syncStatus(page)).toContainText('not synced yet');
    allowed++;
    await page.reload();
  }
  await expect(jobs).toHaveCount(4);
  await expect(syncStatus(page)).toContainText('Up to date');
});

test('rule 21: a visible tab takes the lock from a frozen one, and nothing is doubled when that thaws', async ({
  site,
  network,
  onJob: { page, job },
}) => {
  const freeze = await makeFreezable(page);
  network.spoils('/api/sync/push', 'hang');
  await addComment(page, 'From the frozen tab');
  await expect.poll(() => network.met('hang')).not.toEqual([]);
  const thaw = await freeze();
  network.recovers();

  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(commentSaying(second, 'From the frozen tab')).toHaveText(/Sent/);

  await thaw();
  network.goesDown();
  network.recovers();
  await expect(commentSaying(page, 'From the frozen tab')).toHaveText(/Sent/);
  expect(await threadOf(site, job)).toBe('From the frozen tab');
});

test('a screen that had not come when the signal went says so, and the app is stored once it is back', async ({
  site,
  network,
  visit,
  complaints,
}) => {
  await site.addJob({ appuser_id: site.ids.erin });
  network.spoils('/assets/sync-page', 'no-signal');
  const page = await visit(PEOPLE.erin, site.origin, { ...PHONE, serviceWorkers: 'allow' });
  await expect(todaysJobs(page)).toHaveCount(1);
  const isRegistered = () =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await expect
    .poll(async () => network.met('no-signal').length > 0 && !(await isRegistered()), { timeout: 60_000 })
    .toBe(true);

  network.goesDown();
  await page.getByRole('link', { name: 'Sync and offline' }).click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Still no signal.')).toBeVisible();
  await page.getByRole('link', { name: 'Go home' }).click();
  await expect(todaysJobs(page)).toHaveCount(1);

  network.recovers();
  await regainSignal(page);
  await appIsStored(page);
  const others = complaints.filter((complaint) => !complaint.includes('A script could not be loaded'));
  complaints.splice(0, Infinity, ...others);
});
