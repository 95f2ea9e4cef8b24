import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtModule } from '../../../scripts/tasks/prepare.ts';
import { startDemo } from '../../test/demo-server.ts';
import { demoAccessToken } from '../../test/demo-sign-in.ts';
import { freePort } from '../../test/free-port.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { startServer } from './server.ts';

const MAIN = builtModule('main');

function pilotlight(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: {} });
  onTestFinished(() => void child.kill('SIGKILL'));
  const run = { child, output: '', exitCode: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  return run;
}

test('serve reads .env, prints its address, and stops cleanly on SIGTERM with an event stream open', async () => {
  const cwd = scratchFolder();
  const port = await freePort();
  const origin = `http://localhost:${port}`;
  const passcode = 'twelve letters';
  writeFileSync(path.join(cwd, '.env'), `PORT=${port}\nDEMO_PASSCODE="${passcode}"\n`);
  expect(await pilotlight(cwd, 'demo-data', '--customers', '0').exitCode).toBe(0);

  const server = pilotlight(cwd);
  await vi.waitFor(() => expect(server.output).toContain(`Pilotlight is at ${origin}`), 60_000);
  expect(server.output).toContain(`${path.join('data', 'demo')} (the demo)`);
  expect(server.output).toMatch(/[█▀▄ ]{25}/);
  const authorization = `Bearer ${await demoAccessToken(origin, 'admin', { passcode })}`;
  const pokes = await fetch(`${origin}/api/sync/pokes`, { headers: { authorization } });

  server.child.kill('SIGTERM');
  expect(await pokes.text()).toContain('poke');
  expect(await server.exitCode).toBe(0);
});

test('a word that is no command is refused, and does not start the server', async () => {
  const run = pilotlight(scratchFolder(), 'bakcup');
  expect(await run.exitCode).toBe(1);
  expect(run.output).toMatch(/unknown command 'bakcup'/);
});

test('a port or a folder that is taken, or a folder that cannot be made, is named as the cause', async () => {
  const { settings } = await startDemo();
  await expect(startServer({ ...settings, port: await freePort() })).rejects.toThrow('Another Pilotlight');

  const real = { ...settings, demo: null, dataDir: scratchFolder() };
  await expect(startServer(real)).rejects.toThrow(`Port ${settings.port} is already in use`);
  // The failed start has let go of its folder.
  await (await startServer({ ...real, port: await freePort() })).stop();

  const dataDir = path.join(MAIN, 'data');
  await expect(startServer({ ...real, dataDir })).rejects.toThrow(`cannot write to ${dataDir}`);
});
