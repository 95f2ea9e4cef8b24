import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import type { Page } from '@playwright/test';
import { isFailedRequest } from '../support/console.ts';
import { addComment, addPhotos, appIsStored, region, saveSheet, typeComment } from '../support/engineer.ts';
import { photo } from '../support/files.ts';
import { deliverPush } from '../support/notifications.ts';
import { PEOPLE } from '../support/people.ts';
import { createPhone } from '../support/phone.ts';
import { ROOT } from '../support/process.ts';
import { startProvider } from '../support/provider.ts';
import { restAs } from '../support/rest.ts';
import { signIn, syncStatus } from '../support/sign-in.ts';
import { readIndexedDb } from '../support/storage.ts';
import { buildIn, checkOut } from './builds.ts';
import { frozenReleases } from './sets.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const scriptOf = (page: Page) => page.locator('script[type=module][src]').first();

/** Queues a comment, a photo, a status and a part, and leaves another comment half typed. */
async function work(page: Page, round: number, status: string) {
  await addComment(page, `Comment ${round}`);
  await addPhotos(page, [await photo(round)]);
  await press(page, status);
  await expect(region(page, 'Status').getByRole('status')).toHaveText(status);
  await press(page, 'Add part');
  await page.getByLabel('Part', { exact: true }).fill('seal');
  await page.getByRole('button', { name: /^Burner seal BU-1/ }).click();
  await saveSheet(page);
  await typeComment(page, `Draft ${round}`);
  await press(page, 'Close');
  await expect(page.getByRole('link', { name: 'Carry on' })).toBeVisible();
  await expect(syncStatus(page)).toContainText('4 waiting');
}

async function saveDraft(page: Page, round: number) {
  await page.getByRole('link', { name: 'Carry on' }).click();
  await expect(page.getByRole('textbox', { name: 'Engineer Comments' })).toHaveValue(`Draft ${round}`);
  await saveSheet(page);
}

/** The work itself, without the count of failed tries, which goes on rising. */
async function outboxOf(page: Page) {
  const tables = await readIndexedDb(page);
  return {
    operations: tables['pilotlight-outbox operations']!.map(({ seq, state, operation }) => ({
      seq,
      state,
      operation,
    })),
    attachments: tables['pilotlight-outbox attachments']!,
    drafts: tables['pilotlight-outbox drafts']!,
  };
}

async function untilSent(page: Page) {
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(syncStatus(page)).toContainText('Up to date');
}

for (const release of frozenReleases()) {
  test(`an open app of ${release} works with today's server, then updates with its outbox whole`, async () => {
    const [old, today] = await test.step('build both', () =>
      [buildIn(checkOut(release)), buildIn(ROOT)] as const);
    expect(today.script, "Today's app is the released one, so there is no upgrade to check").not.toBe(
      old.script,
    );

    await using opened = new AsyncDisposableStack();
    const dataDir = mkdtempSync(path.join(tmpdir(), 'pilotlight-'));
    opened.defer(() => rmSync(dataDir, { recursive: true, force: true }));
    const provider = opened.adopt(await startProvider(), (each) => each.stop());
    const env = { ...provider.settings, PORT: new URL(provider.appOrigin).port, DATA_DIR: dataDir };
    let server = await old.serve(env);
    opened.defer(() => server.stop());

    const local = `http://127.0.0.1:${env.PORT}`;
    const office = restAs(local, () => provider.tokenFor(PEOPLE.admin));
    const erin = await restAs(local, () => provider.tokenFor(PEOPLE.erin)).get('/api/me');
    const book = async (lastName: string) =>
      office.post(`/api/items/${(await office.post('/api/customer', { lastName })).id}`, {
        appuser_id: erin.id,
      });
    const job = await book('Ashworth');
    const seal = await office.post('/api/inventory', { part: 'Burner seal', partNumber: 'BU-1', stock: 10 });
    const received = async () => ({
      comments: (await office.get(`/api/items/${job.id}`))[0].engComments.split('\n\n'),
      photos: (await office.get(`/api/wrimage/all/${job.id}`))[0]
        .map((image: any) => image.description)
        .toSorted(),
      status: (await office.get(`/api/appUsers/${job.id}`))[0].status,
      stock: (await office.get(`/api/inventory/${seal.id}`)).stock,
      parked: (await office.get('/api/parked'))[0],
    });

    const complaints: string[] = [];
    // 0.1.0 cannot sync on the oldest phone.
    const phone = opened.adopt(
      createPhone(provider.appOrigin, complaints, { isOldest: false, notifies: true }),
      (each) => each.discard(),
    );
    const page = await phone.open(`/indivworkreports/${job.id}`);
    page.setDefaultTimeout(45_000);

    await test.step('the old app is left open with unsent work, and its server stops', async () => {
      await signIn(page, PEOPLE.erin);
      await expect(syncStatus(page)).toContainText('Up to date');
      await appIsStored(page);
      await page.context().setOffline(true);
      await work(page, 1, 'On the way');
      expect(await received()).toMatchObject({ comments: [''], photos: [], status: 'booked', stock: 10 });
      await server.stop();
    });

    await test.step("the old app sends to today's server", async () => {
      server = await today.serve(env);
      expect(await (await fetch(local)).text()).toContain(today.script);
      await page.context().setOffline(false);
      await untilSent(page);
      await saveDraft(page, 1);
      await expect.poll(received).toEqual({
        comments: ['Comment 1', 'Draft 1'],
        photos: ['photo-1.jpg'],
        status: 'on-the-way',
        stock: 9,
        parked: [],
      });
    });

    await test.step('the old app shows a job that is booked afterwards', async () => {
      await book('Newcomer');
      await page.goto('/');
      await press(page, 'Later');
      await region(page, 'Today').getByRole('link', { name: 'Newcomer' }).click();
      await expect(page.getByRole('main')).toContainText('Newcomer');
      await expect(region(page, 'Status').getByRole('status')).toHaveText('Booked');
      await expect(scriptOf(page)).toHaveAttribute('src', old.script);
    });

    await test.step('it takes the update with more unsent work, and loses none', async () => {
      await untilSent(page);
      await server.stop();
      await page.goto(`/indivworkreports/${job.id}`);
      await work(page, 2, 'On site');
      const before = await outboxOf(page);
      expect(before.operations.filter(({ state }) => state === 'waiting')).toHaveLength(4);
      expect(before.drafts).toHaveLength(1);
      await expect(scriptOf(page)).toHaveAttribute('src', old.script);

      await press(page, 'Update');
      await expect(scriptOf(page)).toHaveAttribute('src', today.script);
      await expect(syncStatus(page)).toContainText('4 waiting');
      await expect(page.getByText('Waiting to send')).toHaveCount(4);
      await expect(region(page, 'Engineer Comments')).toContainText(/Comment 1.*Draft 1.*Comment 2/);
      expect(await outboxOf(page)).toMatchObject(before);
    });

    await test.step("today's app sends that work exactly once", async () => {
      await saveDraft(page, 2);
      server = await today.serve(env);
      await untilSent(page);
      await page.reload();
      await untilSent(page);
      expect(await received()).toEqual({
        comments: ['Comment 1', 'Draft 1', 'Comment 2', 'Draft 2'],
        photos: ['photo-1.jpg', 'photo-2.jpg'],
        status: 'on-site',
        stock: 8,
        parked: [],
      });
      const states = async () => (await outboxOf(page)).operations.map(({ state }) => state);
      await expect.poll(states).toEqual(Array.from({ length: 10 }, () => 'settled'));
    });

    await test.step("today's service worker shows a push", async () => {
      const navigate = `${provider.appOrigin}/indivworkreports/${job.id}`;
      await deliverPush(page, { title: 'Visit moved', body: 'Now Wed 1 Jul · 14:00 · Other', navigate });
    });

    expect(complaints.filter((complaint) => !isFailedRequest(complaint))).toEqual([]);
  });
}
