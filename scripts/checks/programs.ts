import { spawn } from 'node:child_process';
import type { SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export interface Program extends AsyncDisposable {
  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null>;
  output(): string;
}

export function temporaryFolder(): Disposable & { path: string } {
  const folder = mkdtempSync(path.join(tmpdir(), 'pilotlight-check-'));
  return { path: folder, [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) };
}

/** The caller's environment without Pilotlight's settings, so that a check never opens a real data folder. */
export function environmentWith(settings: Record<string, string>): NodeJS.ProcessEnv {
  const ours = /^(?:AUTH_|GRAPH_|MAIL_|SMTP_|DEMO_|DATA_DIR$|PUBLIC_URL$|HOST$|PORT$)/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name))),
    ...settings,
  };
}

/** Starts a server, and waits until it prints `ready`. */
export async function startProgram(
  [program, ...args]: [string, ...string[]],
  ready: string,
  options: SpawnOptions,
): Promise<Program> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close').then(() => child.exitCode);
  let output = '';
  await new Promise<void>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      if (output.includes(ready)) resolve();
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`${program} stopped before it was ready:\n${output}`)), reject);
  });
  const stop = (): Promise<number | null> => {
    child.kill('SIGTERM');
    return exited;
  };
  return { stop, output: () => output, [Symbol.asyncDispose]: () => stop().then(() => {}) };
}
