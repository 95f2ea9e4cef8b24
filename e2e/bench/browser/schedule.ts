import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import type { Browser } from '@playwright/test';
import { DEMO_ADMIN } from '../../../api/src/demo/people.ts';
import { DESKTOP, LAUNCH } from '../../support/browser.ts';
import { signIn } from '../../support/sign-in.ts';
import { LARGE_FIRM, USUAL_FIRM } from '../firms.ts';
import { sideBySide } from '../measure.ts';
import { ratioRow } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';
import type { ServedFirm } from '../served-firm.ts';

const SETTLE_MS = 1000;

/** Runs in the page. It follows the menu's link, and gives the time until the board has been drawn with `cards` visits. */
function timeOpening(cards: number) {
  const began = performance.now();
  document.querySelector<HTMLElement>('a[href="/schedule"]')!.click();
  return new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll('[data-visit]').length < cards) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

async function deskAt(browser: Browser, firm: ServedFirm) {
  const page = await browser.newPage({ ...DESKTOP, baseURL: firm.origin, serviceWorkers: 'block' });
  await page.goto('/inventory');
  await signIn(page, DEMO_ADMIN);
  const { visits } = await firm.admin.get('/api/schedule');
  assert.ok(visits.length >= 2 * firm.size.engineers, 'Every engineer should have visits today');
  return async () => {
    // A page that has just loaded holds no reply to draw from.
    await page.goto('/inventory');
    await page.getByRole('heading', { level: 1 }).waitFor();
    await sleep(SETTLE_MS);
    return page.evaluate(timeOpening, visits.length);
  };
}

export async function scheduleDay() {
  await using usual = await serveFirm(USUAL_FIRM);
  await using large = await serveFirm(LARGE_FIRM);
  await using browser = await chromium.launch(LAUNCH);
  const times = await sideBySide(
    { ten: await deskAt(browser, usual), hundred: await deskAt(browser, large) },
    { runs: 9 },
  );
  return [
    ratioRow("Opening the schedule's day with 100 engineers", {
      oursMs: times.hundred,
      besideMs: times.ten,
      beside: '10 engineers',
      within: 3,
    }),
  ];
}
