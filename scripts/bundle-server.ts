import { build } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };

// Node parses Drizzle's 180 kB manifest afresh for each of its hundreds of imports, in every thread.
const BUNDLED = ['drizzle-orm'];
const installed = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

await build({
  platform: 'node',
  input: [
    'api/src/main.ts',
    'api/src/features/read-worker.ts',
    'api/src/features/printing/print-worker.ts',
    'api/src/features/files/shrink-program.ts',
    'api/src/transfer/import/import-worker.ts',
    'api/src/transfer/personal-data/forget-worker.ts',
    // The browser tests start many servers in one process.
    'api/src/cli/server.ts',
  ],
  // The rest are installed beside the bundle, and some of them are native code.
  external: (id) => installed.some((name) => id === name || id.startsWith(`${name}/`)),
  // As deep as platform/files.ts, which finds the migrations and the app from where it is.
  output: { dir: 'dist/api/src', cleanDir: true },
});
