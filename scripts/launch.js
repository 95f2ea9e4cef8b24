// Starts a task on Node 24. Plain JavaScript with no dependencies, because it runs on whichever
// Node the machine has and before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSupported, OLDEST_NODE, WRONG_NODE } from './node-version.js';

const NODE_MAJOR = Number.parseInt(OLDEST_NODE);
const root = fileURLToPath(new URL('..', import.meta.url));
const privateNode = path.join(root, '.tools', 'node');
const privateBinary = path.join(privateNode, process.platform === 'win32' ? 'node.exe' : 'bin/node');

/** @param {string} program @returns {boolean} */
function runs(program) {
  return spawnSync(program, ['--version']).status === 0;
}

/** @returns {void} */
function installNode() {
  const installer = ['micromamba', 'mamba', 'conda'].find(runs);
  if (!installer) {
    console.error(WRONG_NODE);
    process.exit(1);
  }
  console.error(`Installing Node ${NODE_MAJOR} into .tools/node with ${installer}…`);
  if (existsSync(privateNode)) rmSync(privateNode, { recursive: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const wanted = `nodejs>=${OLDEST_NODE},<${NODE_MAJOR + 1}`;
  const args = ['create', '--yes', '--quiet', '--prefix', privateNode, ...channel, wanted];
  if (spawnSync(installer, args, { stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error(`${installer} could not install it. Install Node ${NODE_MAJOR} from https://nodejs.org.`);
    process.exit(1);
  }
}

if (isSupported(process.versions.node)) {
  await import('./tasks/main.ts');
} else {
  const installed = spawnSync(privateBinary, ['--print', 'process.versions.node'], { encoding: 'utf8' });
  if (installed.status !== 0 || !isSupported(installed.stdout.trim())) installNode();
  const child = spawn(privateBinary, [path.join(root, 'scripts/tasks/main.ts'), ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, PATH: path.dirname(privateBinary) + path.delimiter + process.env.PATH },
  });
  process.on('SIGINT', () => child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (code) => process.exit(code ?? 1));
}
