import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { firstScript } from './first-script.ts';

/** Builds an app whose home reaches `file` through one of its screens. */
async function buildWith(file: string, how: 'up front' | 'lazily', code = 'console.log(1);') {
  const root = mkdtempSync(path.join(tmpdir(), 'first-script-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const sources = {
    'web/src/main.tsx': "import './home.ts';",
    'web/src/home.ts': how === 'lazily' ? `void import('../../${file}');` : `import '../../${file}';`,
    [file]: code,
  };
  for (const [name, source] of Object.entries(sources)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), source);
  }
  const rolldownOptions = { input: path.join(root, 'web/src/main.tsx') };
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [firstScript()],
    build: { rolldownOptions },
  });
}

test.each([
  'sync-protocol/src/operations/meter-readings.ts',
  'web/src/features/shared/meters/meter-form.tsx',
  'web/src/features/shared/meters/meter-sheet.tsx',
  'web/src/features/office/quotes/quote-list.tsx',
  'web/src/data/runtime.ts',
  'node_modules/zod/index.js',
  'node_modules/.pnpm/@mantine+form@9/node_modules/@mantine/form/index.js',
  'node_modules/a-library-of-the-future/index.js',
])('the build fails if the home waits for %s, and passes if it loads later', async (file) => {
  await expect(buildWith(file, 'up front')).rejects.toThrow(file);
  await expect(buildWith(file, 'lazily')).resolves.toBeUndefined();
});

test('the build fails if what the home may wait for outgrows its budget', async () => {
  const file = 'web/src/features/engineer/my-day/diary.tsx';
  await expect(buildWith(file, 'up front')).resolves.toBeUndefined();
  const noise = Array.from({ length: 15_000 }, () => crypto.randomUUID()).join('');
  await expect(buildWith(file, 'up front', `console.log('${noise}');`)).rejects.toThrow('Its budget is');
});
