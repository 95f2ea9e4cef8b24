import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { root, run } from './run.ts';

const MANIFESTS = ['package.json', '*/package.json', 'pnpm-*.yaml'];
const APP_SOURCES = ['web/*.{ts,html}', 'web/{src,public,build,worker}/**', 'sync-protocol/src/**'];
const SERVER_SOURCES = ['scripts/bundle-server.ts', 'api/src/**', 'sync-protocol/src/**'];

function fingerprint(patterns: string[]): string {
  const hash = createHash('sha256').update(process.versions.modules);
  for (const name of globSync(patterns, { cwd: root }).toSorted()) {
    const file = path.join(root, name);
    if (statSync(file).isFile()) hash.update(name).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** The marker lives among the step's results, so deleting those runs the step again. */
function whenChanged(marker: string, inputs: string[], step: () => void): void {
  const file = path.join(root, marker);
  const current = fingerprint(inputs);
  if (existsSync(file) && readFileSync(file, 'utf8') === current) return;
  step();
  writeFileSync(file, current);
}

export function pnpm(args: string[]): void {
  // In the middle of `npm install --global` or `npm pack --dry-run`, npx would inherit the flag.
  const npx = ['--yes', '--global=false', '--dry-run=false', manifest.packageManager];
  run('npx', [...npx, ...args], { toStderr: true });
}

export function installPackages(): void {
  whenChanged('node_modules/.installed-from', MANIFESTS, () => {
    console.error('Installing packages…');
    pnpm(['install', '--frozen-lockfile']);
  });
}

/** The bundled form of an entry in scripts/bundle-server.ts. */
export function builtModule(name: string): string {
  return path.join(root, 'dist/api/src', `${name}.js`);
}

export function buildServer(): void {
  whenChanged('dist/api/src/.built-from', [...MANIFESTS, ...SERVER_SOURCES], () => {
    run('node', ['scripts/bundle-server.ts'], { toStderr: true });
  });
}

/** The app, and the server that serves it. */
export function buildApp(): void {
  buildServer();
  whenChanged('web/dist/.built-from', [...MANIFESTS, ...APP_SOURCES], () => {
    console.error('Building the app…');
    run('vite', ['build', '--logLevel', 'warn'], { within: 'web', toStderr: true });
  });
}
