import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import type { Page, Request } from '@playwright/test';
import { appIsStored, region } from '../../support/engineer.ts';
import { ROOT } from '../../support/process.ts';
import { signIn, syncStatus } from '../../support/sign-in.ts';
import { USUAL_FIRM } from '../firms.ts';
import { median, sideBySide } from '../measure.ts';
import { ratioRow } from '../scenario.ts';
import type { Row } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import { benchBrowser } from './browser.ts';
import { buildPage } from './build.ts';
import { startLink } from './link.ts';

const ROUND_TRIP_MS = 150;
const SETTLE_MS = 1500;

const built = (file: string) => readFileSync(path.join(ROOT, 'web/dist', file), 'utf8');

interface Shown {
  /** When it entered the page and when it had been drawn, from the start of the navigation. */
  addedMs: number;
  drawnMs: number;
  /** When it had been drawn, by the machine's clock. */
  at: number;
}

/** Runs in the page. It notes when `text` appears inside what `within` selects. */
function noteWhenShown({ text, within = 'body' }: { text: string; within?: string }) {
  (window as any)[within] = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(within)?.textContent.includes(text)) return;
      observer.disconnect();
      const addedMs = performance.now();
      requestAnimationFrame(() =>
        setTimeout(() => resolve({ addedMs, drawnMs: performance.now(), at: Date.now() })),
      );
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

const shown = (page: Page, within = 'body'): Promise<Shown> =>
  page.evaluate((key) => (window as any)[key], within);

/** Counts every script that was asked for before the app had today's jobs on the page. */
async function scriptRow(page: Page): Promise<Row> {
  const { addedMs } = await shown(page, '#root');
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const scripts = fetched.filter(({ name, startTime }) => name.endsWith('.js') && startTime < addedMs);
  const files = new Set(scripts.map(({ name }) => new URL(name).pathname));
  const kB = [...files].reduce((sum, file) => sum + gzipSync(built(file)).length, 0) / 1000;
  return {
    what: "Script needed for the engineer's home",
    ours: `${kB.toFixed(0)} kB gzipped`,
    target: '250 kB',
    holds: kB > 0 && kB <= 250,
  };
}

async function quietSyncRow(page: Page): Promise<Row> {
  await sleep(SETTLE_MS);
  const made: Request[] = [];
  const note = (request: Request) => made.push(request);
  page.on('request', note);
  await page.getByRole('button', { name: 'Sync now' }).click();
  await sleep(SETTLE_MS);
  page.off('request', note);
  const bytes = (await (await made[0]!.response())!.body()).length;
  const ours = `${made.length} round trip, ${bytes} bytes`;
  return {
    what: 'A sync with nothing new',
    ours,
    target: 'one, under 1 kB',
    holds: made.length === 1 && bytes < 1000,
  };
}

/** The real app, signed in as one of the usual firm's engineers. */
export async function installedApp() {
  const empty = await buildPage('pages/empty.tsx');
  const entries = [...empty.keys()].map((url) => `{url:"${url.slice(1)}",revision:"1"},`).join('');
  const files = new Map([...empty, ['/sw.js', built('sw.js').replace('precacheAndRoute([', `$&${entries}`)]]);
  await using firm = await serveFirm(USUAL_FIRM);
  using link = await startLink({ serverPort: Number(new URL(firm.origin).port), files });
  await using browser = benchBrowser(firm.origin, link.port);

  const engineer = firm.engineers[0]!;
  const [[job]] = await (await firm.as(engineer)).get('/api/items/myWRs');
  const page = await browser.restart();
  await page.goto('/sync');
  await signIn(page, engineer);
  await appIsStored(page);
  await expect(syncStatus(page)).toContainText('Up to date', { timeout: 60_000 });
  await expect(region(page, 'Ready for offline use')).not.toContainText('to come', { timeout: 60_000 });
  const quiet = await quietSyncRow(page);

  await page.getByRole('link', { name: 'Home' }).click();
  link.roundTripMs = ROUND_TRIP_MS;
  let changes = 0;
  const live = await sideBySide(
    {
      // From when the server gets the office's request to when the phone has drawn it.
      async change() {
        const workCarriedOut = `Changed by the office (${++changes})`;
        await page.evaluate(noteWhenShown, { text: workCarriedOut });
        const began = Date.now();
        await firm.admin.put(`/api/items/${job.id}`, { workCarriedOut });
        const { at } = await shown(page);
        await sleep(ROUND_TRIP_MS * 2);
        return at - began;
      },
      roundTrip: () =>
        page.evaluate(async () => {
          const began = performance.now();
          await (await fetch('/api/health')).json();
          return performance.now() - began;
        }),
    },
    { runs: 15 },
  );

  link.down = true;
  const liveTimes: number[] = [];
  let script: Row | undefined;
  const coldStart = (url: string, text: string) => async () => {
    const tab = await browser.restart();
    await sleep(SETTLE_MS);
    await (await tab.context().newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    for (const within of ['body', '#root']) await tab.addInitScript(noteWhenShown, { text, within });
    const reply = await tab.goto(url, { waitUntil: 'commit' });
    assert.ok(reply?.fromServiceWorker(), `${url} did not come from the service worker`);
    const [first, byReact] = await Promise.all([shown(tab), shown(tab, '#root')]);
    if (url === '/') {
      liveTimes.push(byReact.drawnMs);
      script = await scriptRow(tab);
    }
    // Chromium stores a script's compiled code a little after it has run.
    await sleep(SETTLE_MS);
    return first.drawnMs;
  };
  const runs = 7;
  const cold = await sideBySide(
    { ours: coldStart('/', job.name), empty: coldStart('/bench/empty.html', 'Empty page') },
    { runs },
  );
  const beside = { besideMs: cold.empty, beside: 'an empty React and Mantine page', within: 1.5 };

  return [
    ratioRow("Cold start offline to today's jobs, CPU slowed 4x", { oursMs: cold.ours, ...beside }),
    ratioRow('The same, until the whole app has taken over', {
      oursMs: median(liveTimes.slice(-runs)),
      ...beside,
    }),
    script!,
    quiet,
    ratioRow(`An office change showing on an open phone, ${ROUND_TRIP_MS} ms round trip`, {
      oursMs: live.change,
      besideMs: live.roundTrip,
      beside: 'one round trip',
      within: 4,
    }),
  ];
}
