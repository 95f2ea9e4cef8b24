import { pathToFileURL } from 'node:url';
import { installChromium } from './browser.ts';
import { copyDependencies } from './dependencies.ts';
import { develop } from './dev.ts';
import { buildPackage, refuseGlobalGitInstall } from './package.ts';
import { buildApp, buildServer, builtModule, installPackages } from './prepare.ts';
import { run } from './run.ts';
import { test } from './test.ts';

function runCheck(name: string, args: string[]): void {
  buildApp();
  run('node', [`scripts/checks/${name}.ts`, ...args]);
}

const TASKS: Record<string, (args: string[]) => void | Promise<void>> = {
  start: async () => {
    buildApp();
    // The server runs in this process, so that a signal reaches it directly.
    await import(pathToFileURL(builtModule('main')).href);
  },
  dev: develop,
  test,
  bench: (args) => {
    installChromium();
    buildApp();
    run('node', ['e2e/bench/main.ts', ...args]);
  },
  format: () => run('oxfmt', []),
  package: buildPackage,
  'copy-dependencies': copyDependencies,
  'check-install': (args) => runCheck('install', args),
  'check-caddy': (args) => runCheck('caddy', args),
  'check-memory': () => {
    buildServer();
    run('node', ['e2e/bench/memory-cap.ts']);
  },
  'check-upgrade': (args) => {
    installChromium();
    run('playwright', ['test', '--config', 'compatibility/upgrade.config.ts', ...args], { within: 'e2e' });
  },
  'check-webkit': () => {
    buildApp();
    run('xvfb-run', ['--auto-servernum', 'node', 'e2e/webkit/offline-day.ts']);
  },
  simulate: (args) => run('node', ['e2e/simulation/main.ts', ...args]),
  freeze: () => run('node', ['e2e/compatibility/freeze.ts']),
  migration: ([name, ...args]) => {
    if (!name) throw new Error('Name the migration: npm run migration -- add-meter-number');
    run('drizzle-kit', ['generate', '--name', name, ...args], { within: 'api' });
  },
};

const [name = ''] = process.argv.splice(2, 1);
const task = TASKS[name];
if (!task) throw new Error(`There is no task "${name}". Choose from ${Object.keys(TASKS).join(', ')}.`);
if (name === 'package') refuseGlobalGitInstall();
installPackages();
await task(process.argv.slice(2));
