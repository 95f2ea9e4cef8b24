import { setTimeout } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { startOfDay } from '../../sync-protocol/src/rules/calendar.ts';
import { addDays, dayAt } from '../../sync-protocol/src/rules/days.ts';
import { isFailedRequest, watchConsole } from './console.ts';
import { ageToOldestPhone } from './old-phone.ts';
import { createPhone } from './phone.ts';
import { startProvider } from './provider.ts';
import type { TestProvider } from './provider.ts';
import { keptSignIn, signIn } from './sign-in.ts';
import { openDemo, openSite } from './site.ts';
import type { Demo, Site } from './site.ts';

const LONGEST_TEST_MS = 100_000;

interface Fixtures {
  /** Set it in a test that cuts the connection or is refused on purpose. Any other console message still fails. */
  requestsMayFail: boolean;
  /** Set it in a test of signing in or out. Otherwise each person signs in once, and later tests start from that. */
  signsInAfresh: boolean;
  complaints: string[];
  /** Tests book jobs for today, so one that would run into London's midnight waits for it first. */
  sameDayThroughout: void;
  /** An empty firm of this test's own. */
  site: Site;
  phone: ReturnType<typeof createPhone>;
  /** Signs someone in, in a browser of their own, and opens `url`. */
  visit: (person: { name: string }, url: string, options?: BrowserContextOptions) => Promise<Page>;
}

interface WorkerFixtures {
  provider: TestProvider;
  /** The demo firm. Tests share it, so they change nothing that another looks at. */
  demo: Demo;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  provider: [
    async ({ browserName: _unused }, use) => {
      const provider = await startProvider();
      await use(provider);
      await provider.stop();
    },
    { scope: 'worker' },
  ],
  demo: [
    async ({ browserName: _unused }, use) => {
      const demo = await openDemo();
      await use(demo);
      await demo.close();
    },
    { scope: 'worker' },
  ],
  sameDayThroughout: [
    async ({ browserName: _unused }, use) => {
      const untilMidnightMs = startOfDay(addDays(dayAt(Date.now()), 1)) - Date.now();
      if (untilMidnightMs < LONGEST_TEST_MS) await setTimeout(untilMidnightMs + 1000);
      await use();
    },
    { auto: true },
  ],
  requestsMayFail: [false, { option: true }],
  signsInAfresh: [false, { option: true }],
  complaints: async ({ requestsMayFail }, use) => {
    const complaints: string[] = [];
    await use(complaints);
    expect(complaints.filter((complaint) => !(requestsMayFail && isFailedRequest(complaint)))).toEqual([]);
  },
  site: async ({ provider, browser }, use) => {
    const site = await openSite(provider);
    await use(site);
    // Pages go first, or they would complain of a server that has gone.
    for (const page of browser.contexts().flatMap((context) => context.pages())) await page.close();
    await site.close();
  },
  phone: async ({ site, complaints }, use) => {
    const phone = createPhone(site.origin, complaints);
    await use(phone);
    await phone.discard();
  },
  visit: async ({ browser, complaints, provider, signsInAfresh }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (person, url, options) => {
      const { origin } = new URL(url);
      const signIns = origin === provider.appOrigin && !signsInAfresh ? provider.signIns : undefined;
      const storageState = signIns?.get(person.name);
      const context = await browser.newContext({ baseURL: origin, storageState, ...options });
      contexts.push(context);
      await watchConsole(context, complaints);
      if (options?.isMobile) await ageToOldestPhone(context);
      // Storing the whole app takes seconds. The tests that need it offline use `phone`.
      if (options?.serviceWorkers !== 'allow')
        await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
      const page = await context.newPage();
      await page.goto(url);
      if (storageState) await expect(page.getByRole('banner')).toContainText(person.name);
      else {
        await signIn(page, person);
        signIns?.set(person.name, await keptSignIn(page));
      }
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
