import { findChromium, findWholeChromium } from '../../scripts/tasks/browser.ts';

export const LAUNCH = {
  executablePath: findChromium(),
  args: [
    // With a phone emulated, a page can get no size in a process that a hidden frame used before it.
    '--disable-site-isolation-trials',
    // No page lives long enough to repay the optimising compilers' work, or to need its garbage collected early.
    '--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=32 --initial-old-space-size=256',
    // Without a graphics card Chromium would imitate one, which costs more than painting directly.
    '--disable-gpu',
    '--disable-software-rasterizer',
    // The tests talk to this machine alone.
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ],
};

/** Lay it over `LAUNCH` for a browser that can show notifications. The channel is for Playwright's own download. */
export const WHOLE_BROWSER = { executablePath: findWholeChromium(), channel: 'chromium' };

export const PLACE = {
  locale: 'en-GB',
  timezoneId: 'Europe/London',
  contextOptions: { reducedMotion: 'reduce' },
} as const;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
