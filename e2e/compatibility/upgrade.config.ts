import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: 'upgrade.check.ts',
  outputDir: '../test-results/upgrade',
  workers: 1,
  reporter: [['list', { printSteps: true }]],
  // Only a hang should reach these. The first run also installs and builds the release.
  timeout: 900_000,
  expect: { timeout: 45_000 },
});
