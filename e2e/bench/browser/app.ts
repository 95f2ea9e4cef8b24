import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Page, Request } from '@playwright/test';
import { appIsStored, region } from '../../support/engineer.ts';
import { signIn, syncStatus } from '../../support/sign-in.ts';
import { USUAL_FIRM } from '../firms.ts';
import { sideBySide } from '../measure.ts';
import { ratioRow } from '../scenario.ts';
import type { Row } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import { benchBrowser } from './browser.ts';
import { startLink } from './link.ts';

const ROUND_TRIP_MS = 150;
const SETTLE_MS = 1500;

/** Runs in the page. `window.shownAt` is when `text` has been drawn, by the machine's clock. */
function noteWhenShown(text: string) {
  (window as any).shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.body.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

async function quietSyncRow(page: Page): Promise<Row> {
  await sleep(SETTLE_MS);
  const made: Request[] = [];
  const note = (request: Request) => made.push(request);
  page.on('request', note);
  await page.getByRole('button', { name: 'Sync now' }).click();
  await sleep(SETTLE_MS);
  page.off('request', note);
  // Asked again, because Chromium does not always keep a body that the page read as a stream.
  const bytes = (await (await page.request.fetch(made[0]!)).body()).length;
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
  await using firm = await serveFirm(USUAL_FIRM);
  using link = await startLink({ serverPort: Number(new URL(firm.origin).port) });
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
        await page.evaluate(noteWhenShown, workCarriedOut);
        const began = Date.now();
        await firm.admin.put(`/api/items/${job.id}`, { workCarriedOut });
        const at: number = await page.evaluate(() => (window as any).shownAt);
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

  return [
    quiet,
    ratioRow(`An office change showing on an open phone, ${ROUND_TRIP_MS} ms round trip`, {
      oursMs: live.change,
      besideMs: live.roundTrip,
      beside: 'one round trip',
      within: 4,
    }),
  ];
}
