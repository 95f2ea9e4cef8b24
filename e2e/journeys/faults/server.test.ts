import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { addComment, addPhotos, region, saveSheet, typeComment } from '../../support/engineer.ts';
import { commentSaying, expect, imagesOf, regainSignal, test, threadOf } from '../../support/faults.ts';
import { photo } from '../../support/files.ts';
import { inspect } from '../../support/inspect.ts';
import { PEOPLE } from '../../support/people.ts';
import { syncStatus } from '../../support/sign-in.ts';
import { KILLABLE } from '../../support/site.ts';
import { readIndexedDb } from '../../support/storage.ts';

test('rules 12 and 13: a waiting comment survives its job being reassigned, moved or deleted', async ({
  site,
  network,
  onJob: { page, job: reassigned },
}) => {
  const [moved, deleted] = [
    await site.addJob({ appuser_id: site.ids.erin }),
    await site.addJob({ appuser_id: site.ids.erin }),
  ];
  network.spoils('/api/sync/push', 'no-signal');
  for (const job of [reassigned, moved, deleted]) {
    await page.goto(`/indivworkreports/${job.id}`);
    await addComment(page, `Note for ${job.id}`);
  }
  await typeComment(page, 'Still typing');

  const [visit] = await site.admin.get(`/api/appUsers/${reassigned.id}`);
  await site.admin.delete(`/api/appUsers/${visit.id}`);
  await site.admin.post('/api/appUsers', { item_id: reassigned.id, appuser_id: site.ids.femi });
  await site.admin.put(`/api/items/${moved.id}`, {
    customer_id: (await site.addCustomer({ lastName: 'Elsewhere' })).id,
  });
  await site.admin.delete(`/api/items/${deleted.id}`);
  await expect(page.getByText('You are not permitted to view this work report')).toBeAttached();
  await saveSheet(page);

  network.recovers();
  await regainSignal(page);
  await syncStatus(page).getByRole('link', { name: 'Up to date' }).click();
  await expect(region(page, 'Passed to the office').getByRole('listitem')).toHaveText([
    /Still typing/,
    /Note for/,
  ]);
  expect([await threadOf(site, reassigned), await threadOf(site, moved)]).toEqual([
    `Note for ${reassigned.id}`,
    `Note for ${moved.id}`,
  ]);
  const [parked] = await site.admin.get('/api/parked');
  expect(parked.map((work: any) => work.text)).toEqual(['Still typing', `Note for ${deleted.id}`]);
});

test('rule 8: everything acknowledged is there after the server is killed under writes', async ({ site }) => {
  await site.stop();
  await site.start(KILLABLE);
  const job = await site.addJob({ appuser_id: site.ids.erin });
  const operationFor = (id: string) => ({
    id,
    name: 'add-comment',
    version: 1,
    author: PEOPLE.erin.subject,
    label: { customer: '', address: '', date: '' },
    records: [id],
    args: { uid: id, workReportUid: job.uid, text: id },
  });
  const push = (ids: string[]) =>
    site.as(PEOPLE.erin).post('/api/sync/push', { operations: ids.map(operationFor) });
  const [tried, acknowledged]: string[][] = [[], []];
  async function writeUntilKilled() {
    while (tried!.length < 150) {
      const id = randomUUID();
      tried!.push(id);
      acknowledged!.push((await push([id])).results[0].id);
      if (acknowledged!.length === 60) void site.stop('SIGKILL');
    }
  }
  const writers = await Promise.allSettled(Array.from({ length: 8 }, writeUntilKilled));
  expect(writers.map((writer) => writer.status)).toContain('rejected');

  await site.stop('SIGKILL');
  await site.start();
  const kept = async () => (await threadOf(site, job)).split('\n\n').toSorted();
  expect(await kept()).toEqual(expect.arrayContaining(acknowledged!));
  await push(tried!);
  expect(await kept()).toEqual(tried!.toSorted());
});

test("rule 11: while the server's disk is full the phone keeps its work and still reads", async ({
  site,
  onJob: { page, job },
}) => {
  // No service worker holds the sheets here, so they must have loaded before the server stops.
  await typeComment(page, 'Nowhere to put this');
  await site.stop();
  await site.start({ maxFileKb: 32 });
  await saveSheet(page);
  await addPhotos(page, [await photo(1)]);
  await syncStatus(page).getByRole('link').click();
  await page.getByRole('button', { name: 'Sync now' }).click();
  await expect(page.getByRole('main')).toContainText("The server's disk is full");
  await expect(syncStatus(page)).toContainText(/^2 waiting/);
  expect(await threadOf(site, job)).toBe('');

  await site.stop();
  await site.start();
  await regainSignal(page);
  await expect(syncStatus(page)).toContainText('Up to date');
  expect([await threadOf(site, job), (await imagesOf(site, job)).length]).toEqual(['Nowhere to put this', 1]);
});

test('rule 18: after a restore, sent work returns once and on the right job, though ids are reused', async ({
  site,
  network,
  onJob: { page, job },
}) => {
  const backups = mkdtempSync(path.join(tmpdir(), 'pilotlight-backups-'));
  await addComment(page, 'Before the backup');
  await expect(commentSaying(page, 'Before the backup')).toHaveText(/Sent/);
  await site.command('backup', backups);

  await addComment(page, 'After the backup');
  await addPhotos(page, [await photo(1)]);
  const lostJob = await site.addJob({ appuser_id: site.ids.erin });
  await page.goto(`/indivworkreports/${lostJob.id}`);
  await addComment(page, 'On a job that the backup lacks');
  await expect(syncStatus(page)).toContainText('Up to date');

  network.goesDown();
  await site.stop();
  await site.command('restore', backups);
  rmSync(backups, { recursive: true });
  await site.start();
  const newJob = await site.addJob({ appuser_id: site.ids.erin });
  expect(newJob.id).toBe(lostJob.id);
  network.recovers();

  await expect
    .poll(async () => (await site.admin.get('/api/parked'))[0])
    .toMatchObject([{ text: 'On a job that the backup lacks' }]);
  await expect(syncStatus(page)).toContainText('Up to date');
  expect(await threadOf(site, job)).toBe('Before the backup\n\nAfter the backup');
  expect(await imagesOf(site, job)).toHaveLength(1);
  expect(await threadOf(site, newJob)).toBe('');
  expect(JSON.stringify(await site.admin.get('/api/notices'))).toContain('After the backup');
});

test('photos that were never saved can still be sent after their job has left the phone', async ({
  site,
  onJob: { page, job },
}) => {
  await page.getByRole('button', { name: 'Add Images' }).click();
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Gallery' }).click();
  await (await choosing).setFiles(await photo(1));
  await expect.poll(async () => (await readIndexedDb(page))['pilotlight-outbox drafts']).toHaveLength(1);

  const [visit] = await site.admin.get(`/api/appUsers/${job.id}`);
  await site.admin.delete(`/api/appUsers/${visit.id}`);
  await expect(page.getByText('You are not permitted to view this work report')).toBeAttached();
  await page.reload();
  await expect(region(page, 'Drafts')).toContainText('Photos');
  await inspect(page, 'stranded-draft');
  await page.getByRole('button', { name: 'Send as it is' }).click();
  await expect(region(page, 'Drafts')).toBeHidden();
  await expect.poll(() => imagesOf(site, job)).toHaveLength(1);
});
