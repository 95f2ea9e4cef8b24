import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import type { AxeResults, RunOptions } from 'axe-core';
import { DESKTOP, PHONE } from './browser.ts';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const SCHEMES = ['light', 'dark'] as const;

async function settle(page: Page) {
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const ending = document
      .getAnimations()
      .filter((animation) => animation.effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}

async function showIn(page: Page, colorScheme: (typeof SCHEMES)[number]) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
  await settle(page);
}

/** Runs in the page, so that only the faults cross to the test and not axe's whole report. */
async function runAxe({ within, options }: { within?: string; options: RunOptions }) {
  const { violations: found }: AxeResults = await (window as any).axe.run(within ?? document, options);
  return found.flatMap(({ id, nodes }) =>
    nodes
      // A full-size target can be half under a sticky bar, wherever the page happens to be scrolled to.
      .filter(
        ({ any }) => !any.some((c) => c.id === 'target-size' && c.data?.messageKey === 'partiallyObscured'),
      )
      .slice(0, 3)
      .map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
  );
}

async function violations(page: Page, only?: string, within?: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  const options: RunOptions = {
    resultTypes: ['violations'],
    rules: { 'target-size': { enabled: true } },
    ...(only && { runOnly: [only] }),
  };
  return page.evaluate(runAxe, { within, options });
}

/**
 * Checks what is on screen with axe in light and dark and, at a phone's size, that nothing scrolls sideways at 360 px.
 * With SCREENSHOTS naming a folder, it also saves a picture of each scheme there.
 * `within` keeps axe to a selector, for a scrolled page on which a fixed bar may half cover some other button.
 */
export async function inspect(page: Page, name: string, within?: string) {
  const size = page.viewportSize() ?? DESKTOP.viewport;
  for (const scheme of SCHEMES) {
    await showIn(page, scheme);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: path.join(folder, `${name}-${size.width}-${scheme}.png`) });
    // Only colours differ between the schemes.
    expect
      .soft(
        await violations(page, scheme === 'dark' ? 'color-contrast' : undefined, within),
        `${name} in ${scheme}`,
      )
      .toEqual([]);
  }
  await showIn(page, 'light');
  if (size.width > PHONE.viewport.width) return;
  await page.setViewportSize({ ...size, width: 360 });
  await settle(page);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} at 360 px`)
    .toBeLessThanOrEqual(360);
  await page.setViewportSize(size);
}
