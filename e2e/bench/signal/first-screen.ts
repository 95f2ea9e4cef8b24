import assert from 'node:assert/strict';
import { expect } from '@playwright/test';
import { DEMO_ADMIN } from '../../../api/src/demo/people.ts';
import { chooseAtProvider } from '../../support/sign-in.ts';
import { benchBrowser } from '../browser/browser.ts';
import { startLink } from '../browser/link.ts';
import { USUAL_FIRM } from '../firms.ts';
import { sideBySide } from '../measure.ts';
import { ratioRow } from '../scenario.ts';
import type { Scenario } from '../scenario.ts';
import { serveFirm } from '../served-firm.ts';

const PATIENCE = { timeout: 120_000 };
const FILES_SEEN = 10;

/** Runs in the page. It notes how long after the navigation the dashboard was drawn. */
function noteDashboard() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('main')?.textContent.includes('Key Stats')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => ((window as any).drawnMs = performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true });
}

export const firstScreen: Scenario = {
  name: 'first-screen',
  async run() {
    await using firm = await serveFirm(USUAL_FIRM);
    using link = await startLink({ serverPort: Number(new URL(firm.origin).port) });

    const signingIn = (withFiles: boolean) => async () => {
      await using browser = benchBrowser(firm.origin, link.port);
      const page = await browser.restart();
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Network.enable');
      await cdp.send('Network.setBlockedURLs', { urls: withFiles ? [] : ['*/api/sync/bytes/*'] });
      let files = 0;
      page.on('response', (response) => (files += Number(response.url().includes('/api/sync/bytes/'))));
      await page.addInitScript(noteDashboard);
      await page.goto('/');
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await chooseAtProvider(page, DEMO_ADMIN);
      const drawn = await page.waitForFunction(() => (window as any).drawnMs, null, PATIENCE);
      if (withFiles) await expect.poll(() => files, PATIENCE).toBeGreaterThan(FILES_SEEN);
      else assert.equal(files, 0);
      return drawn.jsonValue();
    };
    const times = await sideBySide(
      { ours: signingIn(true), bare: signingIn(false) },
      { runs: 3, warmUps: 0 },
    );
    return [
      ratioRow("A first sign-in to the dashboard, with the device's files to fetch, CPU slowed 4x", {
        oursMs: times.ours,
        besideMs: times.bare,
        beside: 'with their downloads blocked',
        within: 1.25,
      }),
    ];
  },
};
