import { PHONE } from '../../support/browser.ts';
import {
  addComment,
  addPhotos,
  appIsStored,
  saveSheet,
  todaysJobs,
  typeComment,
} from '../../support/engineer.ts';
import { commentSaying, expect, imagesOf, regainSignal, test, threadOf } from '../../support/faults.ts';
import { photo } from '../../support/files.ts';
import { inspect } from '../../support/inspect.ts';
import { PEOPLE } from '../../support/people.ts';
import { signIn, syncStatus } from '../../support/sign-in.ts';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

test('rule 17: a new version arrives with two tabs open, a draft typed and a full outbox', async ({
  site,
  network,
  phone,
}) => {
  const job = await site.addJob({ appuser_id: site.ids.erin });
  const page = await phone.open(`/indivworkreports/${job.id}`);
  await signIn(page, PEOPLE.erin);
  await appIsStored(page);
  const newVersion = {
    '/sw.js': (script: string) => script.replace(/\w+(?=","url":"index\.html")/, 'next'),
    '/index.html': (html: string) => html.replace('<html', '<html data-version="next"'),
  } as Record<string, (text: string) => string>;
  let [deployed, sending] = [false, false];
  network.does(({ path }) => {
    if (/sync\/(?:push|upload)/.test(path) && !sending) return 'no-signal';
    return deployed ? { changeReply: newVersion[path.split('?')[0]!] } : undefined;
  });
  await addComment(page, 'Queued');
  await addPhotos(page, [await photo(1), await photo(2)]);
  const typing = await page.context().newPage();
  await typing.goto(page.url());
  await typeComment(typing, 'Half a thou');

  deployed = true;
  await page.bringToFront();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('button', { name: 'Update' })).toBeVisible();
  await inspect(page, 'update');
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-version', 'next');
  await expect(syncStatus(page)).toContainText('3 waiting');

  await expect(typing.locator('html')).not.toHaveAttribute('data-version');
  await typing.getByRole('textbox').fill('Half a thought');
  await typing.getByRole('button', { name: 'Close' }).click();
  await expect(typing.getByRole('link', { name: 'Carry on' })).toBeVisible();
  await typing.getByRole('button', { name: 'Update' }).click();
  await expect(typing.locator('html')).toHaveAttribute('data-version', 'next');
  await typing.getByRole('link', { name: 'Carry on' }).click();
  await expect(typing.getByRole('textbox')).toHaveValue('Half a thought');
  await saveSheet(typing);

  sending = true;
  await regainSignal(typing);
  await expect(syncStatus(typing)).toContainText('Up to date');
  expect([await threadOf(site, job), (await imagesOf(site, job)).length]).toEqual([
    'Queued\n\nHalf a thought',
    2,
  ]);
});

test('rule 7: when storage is full or closes mid-save, the text stays on screen and nothing says saved', async ({
  site,
  complaints,
  onJob: { page, job },
}) => {
  const words = 'Worth keeping. '.repeat(20).trim();
  const expectNotSaved = async (why: string) => {
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
      `Not saved. This device's storage ${why}`,
    );
    await expect(page.getByRole('textbox')).toHaveValue(words);
    await expect(page.getByText(/saved on this device|Waiting to send/)).toHaveCount(0);
    expect(await threadOf(site, job)).toBe('');
  };
  /** Spoils the next `times` saves, each after its row has been written and before it commits. */
  const spoilSaves = (how: 'full' | 'closed', times: number) =>
    page.evaluate(
      ([fault, count]) => {
        const { prototype } = IDBObjectStore;
        const add = ((window as any).realAdd ??= prototype.add);
        let left = count;
        prototype.add = function (...args) {
          const request = add.apply(this, args);
          if (left-- <= 0) return request;
          if (fault === 'full') throw new DOMException('No room', 'QuotaExceededError');
          this.transaction.db.close();
          this.transaction.abort();
          return request;
        };
      },
      [how, times] as const,
    );

  await typeComment(page, words);
  await spoilSaves('full', 99);
  await expectNotSaved('is full');
  await inspect(page, 'not-saved');
  await spoilSaves('closed', 99);
  await expectNotSaved('did not answer');

  await spoilSaves('closed', 1);
  await saveSheet(page);
  await expect(commentSaying(page, words)).toHaveText(/Sent/);
  expect(await threadOf(site, job)).toBe(words);
  // Dexie warns each time that it reopens a database, which is the point here.
  expect(
    complaints.splice(0).filter((complaint) => !complaint.startsWith('Dexie: Need to reopen db')),
  ).toEqual([]);
});

test('a second tap on Save, while a slow phone is still closing the form, doubles nothing', async ({
  site,
  onJob: { page, job },
}) => {
  await typeComment(page, 'Only once');
  // The form closes by going back, which the browser does in its own time.
  await page.evaluate(() => void (history.go = () => {}));
  const save = page.getByRole('button', { name: 'Save' });
  await save.click();
  await expect(page.getByText('Comment saved on this device')).toBeVisible();
  await save.click({ force: true });
  await page.goBack();
  await page.evaluate(() => Reflect.deleteProperty(history, 'go'));
  await addComment(page, 'And the next');
  await expect(commentSaying(page, 'And the next')).toHaveText(/Sent/);
  expect(await threadOf(site, job)).toBe('Only once\n\nAnd the next');
});

test('rule 15: today rolls over at midnight in London, offline and in summer time', async ({
  site,
  network,
  visit,
}) => {
  const lateEvening = Date.parse('2026-07-01T22:30:00Z');
  await site.stop();
  await site.start({ env: { NODE_OPTIONS: `--import=data:text/javascript,Date.now=()=>${lateEvening}` } });
  for (const [lastName, dateWorkCarriedOut] of [
    ['Wednesday', '2026-07-01'],
    ['Thursday', '2026-07-02'],
  ]) {
    await site.addJob({
      customer_id: (await site.addCustomer({ lastName })).id,
      appuser_id: site.ids.erin,
      dateWorkCarriedOut,
    });
  }
  const page = await visit(PEOPLE.erin, site.origin, { ...PHONE, timezoneId: 'America/Los_Angeles' });
  await page.clock.install({ time: lateEvening });
  await page.reload();
  await expect(syncStatus(page)).toContainText('Up to date as of 23:30');
  network.goesDown();

  await page.clock.fastForward('20:00');
  await expect(todaysJobs(page)).toHaveText([/Wednesday/]);
  await page.clock.fastForward('11:00');
  await expect(todaysJobs(page)).toHaveText([/Thursday/]);
  await expect(syncStatus(page)).toContainText('Offline as of 1 Jul 23:30');
});

test("rule 15: a phone whose clock is a year out shows today's jobs and sends its work in order", async ({
  site,
  onJob: { page, job },
}) => {
  for (const [text, error] of [
    ['A year fast', YEAR_MS],
    ['A year slow', -YEAR_MS],
  ] as const) {
    await page.clock.setSystemTime(Date.now() + error);
    await page.goto('/');
    await todaysJobs(page).click();
    await addComment(page, text);
    await expect(commentSaying(page, text)).toHaveText(/Sent/);
  }
  expect(await threadOf(site, job)).toBe('A year fast\n\nA year slow');
});
