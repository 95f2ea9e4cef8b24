import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import type { BrowserContext } from '@playwright/test';
import { LAUNCH, PHONE } from '../../support/browser.ts';
import { ROOT } from '../../support/process.ts';

/** Chromium with a profile on disk, for which `origin` is at `linkPort`. Use `await using`. */
export function benchBrowser(origin: string, linkPort: number) {
  const profile = mkdtempSync(path.join(ROOT, '.tools/bench/profile-'));
  const rules = `MAP ${new URL(origin).host} 127.0.0.1:${linkPort}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  let context: BrowserContext | undefined;
  return {
    /** Starts it afresh, and gives its blank tab. */
    async restart() {
      await context?.close();
      const args = ['--disable-quic', `--host-resolver-rules=${rules}`];
      context = await chromium.launchPersistentContext(profile, {
        ...LAUNCH,
        ...PHONE,
        args,
        baseURL: origin,
      });
      return context.pages()[0]!;
    },
    stop: async () => context?.close(),
    async [Symbol.asyncDispose]() {
      await context?.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
