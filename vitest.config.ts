import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      '{sync-protocol,api,web,scripts}/**/*.test.ts',
      'e2e/{simulation,compatibility,bench,sign-in}/**/*.test.ts',
    ],
    globalSetup: 'api/test/build-server.ts',
    setupFiles: 'api/test/built-workers.ts',
    // Only a hang should reach these: a slow machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    pool: 'forks',
    // Vitest would leave a core idle.
    maxWorkers: '100%',
    // Every test builds its own server and devices, so files can share loaded modules.
    isolate: false,
  },
});
