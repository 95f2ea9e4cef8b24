import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';

// CI neither runs the benchmark nor checks its types, so this is what notices an import that has gone.
test('the benchmark loads, and names its scenarios when asked for one that it lacks', () => {
  const main = path.join(import.meta.dirname, 'main.ts');
  const { stderr } = spawnSync(process.execPath, [main, 'nonesuch'], { encoding: 'utf8' });
  expect(stderr).toMatch(/^There is no scenario "nonesuch". Choose from sync, app/m);
});
