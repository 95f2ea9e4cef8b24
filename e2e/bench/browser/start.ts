import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { HELD_DAYS_AHEAD, HELD_DAYS_BACK } from '@pilotlight/sync-protocol/rules/access';
import { addDays, dayAt } from '@pilotlight/sync-protocol/rules/days';
import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import { addComment, appIsStored, region, todaysJobs } from '../../support/engineer.ts';
import { ROOT } from '../../support/process.ts';
import { signIn, syncStatus } from '../../support/sign-in.ts';
import { USUAL_FIRM } from '../firms.ts';
import { median, sideBySide } from '../measure.ts';
import { formatMs, ratioRow, say } from '../scenario.ts';
import type { Row } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';
import { engineerOf } from '../signal/phone.ts';
import { catalogue, SCHOOL, school, serveShapes } from '../signal/shapes.ts';
import { benchBrowser } from './browser.ts';
import { buildPage } from './build.ts';
import { startLink } from './link.ts';
import { watchStart } from './start-watch.ts';
import type { Start, Watched } from './start-watch.ts';

const RUNS = 5;
const SETTLE_MS = 1000;
/** About as soon as a thumb can find a job. */
const TAP_AFTER_MS = 500;

type Phone = ReturnType<typeof benchBrowser>;
type Engineer = ServedFirm['engineers'][number];

const built = (file: string) => readFileSync(path.join(ROOT, 'web/dist', file), 'utf8');

/** The empty page, and a service worker that stores it beside the app. */
async function withEmptyPage() {
  const empty = await buildPage('pages/empty.tsx');
  const entries = [...empty.keys()].map((url) => `{url:"${url.slice(1)}",revision:"1"},`).join('');
  return new Map([...empty, ['/sw.js', built('sw.js').replace('[{"revision":', `[${entries}{"revision":`)]]);
}

/** Puts one engineer on the jobs of all ten, for the days that a phone holds. */
async function bookOnEveryJob(firm: ServedFirm, { id }: Engineer) {
  const today = dayAt(Date.now());
  const jobs = firm.select(
    `select id from work_reports where status != 'cancelled' and date_work_carried_out between ? and ?
     and id not in (select work_report_id from visits where user_id = ?)`,
    addDays(today, -HELD_DAYS_BACK),
    addDays(today, HELD_DAYS_AHEAD),
    id,
  );
  for (const job of jobs) await firm.admin.post('/api/appUsers', { item_id: job.id, appuser_id: id });
}

/** Signs in and syncs. It gives what a start must show, and leaves open the job to be tapped: the first, or `customer`'s. */
async function install(phone: Phone, engineer: Engineer, customer?: string) {
  const page = await phone.restart();
  await page.goto('/sync');
  await signIn(page, engineer);
  await appIsStored(page);
  await expect(syncStatus(page)).toContainText('Up to date', { timeout: 60_000 });
  await page.getByRole('link', { name: 'Home' }).click();
  const card = todaysJobs(page).filter({ hasText: customer }).first();
  const id = Number((await card.getAttribute('href'))!.split('/').at(-1));
  say(`${engineer.name} has ${await todaysJobs(page).count()} jobs today`);
  await card.click();
  const name = await region(page, 'Customer').getByRole('heading').innerText();
  const job = { id, words: [name, 'Status', 'Add Engineer Comments'], tapAfterMs: TAP_AFTER_MS };
  return { page, watched: { words: [name, 'Call', 'Directions'], job } };
}

/** Counts every script that was asked for before today's jobs were on the page. */
async function scriptKb(page: Page, { addedMs }: Start) {
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const scripts = fetched.filter(({ name, startTime }) => name.endsWith('.js') && startTime < addedMs);
  const files = new Set(scripts.map(({ name }) => new URL(name).pathname));
  return [...files].reduce((sum, file) => sum + gzipSync(built(file)).length, 0) / 1000;
}

async function coldStart(phone: Phone, url: string, watched: Watched) {
  const tab = await phone.restart();
  await sleep(SETTLE_MS);
  await (await tab.context().newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tab.addInitScript(watchStart, watched);
  const reply = await tab.goto(url, { waitUntil: 'commit' });
  assert.ok(reply?.fromServiceWorker(), `${url} did not come from the service worker`);
  const start: Start = await tab.evaluate(() => (window as any).started);
  const kB = url === '/' ? await scriptKb(tab, start) : 0;
  // Chromium stores a script's compiled code a little after it has run.
  await sleep(SETTLE_MS / 2);
  await phone.stop();
  return { ...start, kB };
}

/** The installed app with no signal, on four phones. */
export async function coldStarts(): Promise<Row[]> {
  const files = await withEmptyPage();
  await using firm = await serveFirm(USUAL_FIRM);
  using link = await startLink({ serverPort: Number(new URL(firm.origin).port), files });
  await using usualPhone = benchBrowser(firm.origin, link.port);
  await using busyPhone = benchBrowser(firm.origin, link.port);
  await using unsentPhone = benchBrowser(firm.origin, link.port);
  const [engineer, busiest] = firm.engineers as [Engineer, Engineer];

  const usual = await install(usualPhone, engineer);
  await usualPhone.stop();
  const unsent = await install(unsentPhone, engineer);
  link.down = true;
  await unsent.page.context().setOffline(true);
  for (const text of ['Replaced the fan', 'Flue checked', 'Left running'])
    await addComment(unsent.page, text);
  unsent.watched.words.push('3 waiting');
  await unsentPhone.stop();
  link.down = false;
  await bookOnEveryJob(firm, busiest);
  const busy = await install(busyPhone, busiest);
  await busyPhone.stop();
  link.down = true;

  await using uneven = await serveShapes([catalogue, school], 1);
  using unevenLink = await startLink({ serverPort: Number(new URL(uneven.origin).port) });
  await using schoolPhone = benchBrowser(uneven.origin, unevenLink.port);
  const atSchool = await install(schoolPhone, engineerOf(uneven), SCHOOL);
  await schoolPhone.stop();
  unevenLink.down = true;

  const phones = [
    { what: "a usual engineer's phone", phone: usualPhone, watched: usual.watched },
    { what: 'with work waiting to be sent', phone: unsentPhone, watched: unsent.watched },
    { what: 'with ten times the jobs', phone: busyPhone, watched: busy.watched },
    {
      what: `with ${catalogue.describe(1)} and ${school.describe(1)}`,
      phone: schoolPhone,
      watched: atSchool.watched,
    },
  ].map((each) => ({ ...each, starts: [] as Awaited<ReturnType<typeof coldStart>>[] }));
  const contenders = phones.map(({ what, phone, watched, starts }) => {
    const run = async () => {
      const start = await coldStart(phone, '/', watched);
      starts.push(start);
      say(`${what}: home in ${formatMs(start.drawnMs)}, and the job in ${formatMs(start.jobMs!)}`);
      return start.drawnMs;
    };
    return [what, run] as const;
  });
  const empty = async () =>
    (await coldStart(usualPhone, '/bench/empty.html', { words: ['Empty page'] })).drawnMs;
  const times = await sideBySide<string>({ ...Object.fromEntries(contenders), empty }, { runs: RUNS });

  const beside = { besideMs: times.empty!, beside: 'an empty React and Mantine page' };
  const { kB } = phones[0]!.starts.at(-1)!;
  return [
    ...phones.flatMap(({ what, starts }) => [
      ratioRow(`Cold start offline to the working home screen, CPU slowed 4x, ${what}`, {
        oursMs: times[what]!,
        ...beside,
        within: 2,
      }),
      {
        ...ratioRow(`Then opening a job, ${what}`, {
          oursMs: median(starts.slice(-RUNS).map(({ jobMs }) => jobMs!)),
          ...beside,
          within: 1,
        }),
        target: 'within 1x',
      },
    ]),
    {
      what: "Script needed for the engineer's home",
      ours: `${kB.toFixed(0)} kB gzipped`,
      target: '250 kB',
      holds: kB > 0 && kB <= 250,
    },
  ];
}
