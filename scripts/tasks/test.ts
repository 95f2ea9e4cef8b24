import { installChromium } from './browser.ts';
import { buildApp } from './prepare.ts';
import { run } from './run.ts';

const STAGES: Record<string, (args: string[]) => void> = {
  format: () => run('oxfmt', ['--check']),
  lint: () => run('oxlint', []),
  types: () =>
    ['sync-protocol', 'api', 'web', 'web/worker', 'scripts'].forEach((folder) => run('tsc', ['-p', folder])),
  unit: (args) => run('vitest', ['run', ...args]),
  browser: (args) => {
    installChromium();
    buildApp();
    run('playwright', ['test', ...args], { within: 'e2e' });
  },
};

/** Runs every stage, or the one named first with the remaining arguments as its filter. */
export function test([only, ...args]: string[]): void {
  if (only && !(only in STAGES)) {
    console.error(`There is no test stage "${only}". Choose from ${Object.keys(STAGES).join(', ')}.`);
    process.exit(1);
  }
  for (const [name, stage] of Object.entries(STAGES)) {
    if (only && only !== name) continue;
    console.error(`\n── ${name}`);
    stage(args);
  }
}
