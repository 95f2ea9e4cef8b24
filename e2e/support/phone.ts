import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import type { BrowserContext } from '@playwright/test';
import { LAUNCH, PHONE, PLACE, WHOLE_BROWSER } from './browser.ts';
import { watchConsole } from './console.ts';
import { ageToOldestPhone } from './old-phone.ts';

/** A phone, by default the oldest supported, with a profile on disk and a service worker. It can be closed and opened again. */
export function createPhone(
  origin: string,
  complaints: string[],
  { isOldest = true, notifies = false } = {},
) {
  const profile = mkdtempSync(path.join(tmpdir(), 'pilotlight-phone-'));
  let context: BrowserContext | undefined;
  const close = async () => {
    await context?.close();
    context = undefined;
  };
  return {
    close,
    /** Starts the browser with no cookies, as after a restart, and opens the app. */
    async open(at = '/') {
      await close();
      const { contextOptions, ...place } = PLACE;
      context = await chromium.launchPersistentContext(profile, {
        ...LAUNCH,
        ...(notifies && { ...WHOLE_BROWSER, permissions: ['notifications'] }),
        ...PHONE,
        ...place,
        ...contextOptions,
        baseURL: origin,
        serviceWorkers: 'allow',
      });
      await context.clearCookies();
      await watchConsole(context, complaints);
      if (isOldest) await ageToOldestPhone(context);
      const page = context.pages()[0]!;
      await page.goto(at);
      return page;
    },
    async discard() {
      await close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
