import { defineConfig } from '@playwright/test';
import { LAUNCH, PLACE } from './support/browser.ts';

export default defineConfig({
  testDir: 'journeys',
  globalSetup: '../api/test/build-server.ts',
  fullyParallel: true,
  // A journey spends part of its time waiting, so it takes more workers than cores to keep them busy.
  workers: '150%',
  forbidOnly: true,
  reporter: 'list',
  // Only a hang should reach these: a slow machine must not fail a test.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    ...PLACE,
    launchOptions: LAUNCH,
    actionTimeout: 45_000,
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
  },
});
