import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { restAs } from '../../e2e/support/rest.ts';
import { builtModule } from '../../scripts/tasks/prepare.ts';
import { demoAccessToken } from './demo-sign-in.ts';
import { freePort } from './free-port.ts';
import { AUTH } from './issuer.ts';
import { scratchFolder } from './scratch-folder.ts';

export interface ProgramOptions {
  dataDir?: string;
  /** A real firm's settings, with a provider that does not answer. Otherwise it is the demo. */
  real?: boolean;
  /** More settings. */
  env?: Record<string, string>;
  /** What to put before the command, to run it somewhere else. */
  within?: string[];
}

/** A module that kills its process just before it would rename something to a name that matches. */
function killerBefore(target: RegExp) {
  const source = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    for (const [owner, name] of [[fs, 'renameSync'], [fs.promises, 'rename']]) {
      const rename = owner[name];
      owner[name] = (from, to) => (${target}.test(to) ? process.kill(process.pid, 'SIGKILL') : rename(from, to));
    }
    syncBuiltinESMExports();`;
  return `--import=data:text/javascript,${encodeURIComponent(source)}`;
}

/** The built command line on one data folder. Each command has a process of its own, which ends with the test. */
export async function programOn({
  dataDir = scratchFolder(),
  real,
  env: more,
  within = [],
}: ProgramOptions = {}) {
  const [cwd, port] = [scratchFolder(), await freePort()];
  const auth = real && { ...AUTH, AUTH_ISSUER: `http://127.0.0.1:${await freePort()}` };
  const env = { ...auth, ...more, PATH: process.env.PATH, DATA_DIR: dataDir, PORT: String(port) };

  function launch(args: string[], flags: string[] = []) {
    const [command, ...rest] = [...within, process.execPath, ...flags, builtModule('main'), ...args];
    const child = spawn(command!, rest, { cwd, env });
    let output = '';
    const ended = once(child, 'close').then(([code, signal]) => ({ status: code ?? signal, output }));
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended);
    onTestFinished(() => stop('SIGKILL').then(() => {}));
    const streams = [child.stdout, child.stderr];
    for (const stream of streams) stream.on('data', (text) => (output += text));
    const says = (text: string) =>
      new Promise<void>((resolve, reject) => {
        for (const stream of streams) stream.on('data', () => output.includes(text) && resolve());
        void ended.then(() => reject(new Error(`It ended without saying "${text}":\n${output}`)));
      });
    return { ended, stop, says };
  }

  return {
    dataDir,
    cwd,
    launch,
    /** A server that starts is stopped, and so gives the status 0. */
    run(...args: string[]) {
      const running = launch(args);
      running.says('Pilotlight is at').then(
        () => running.stop(),
        () => {},
      );
      return running.ended;
    },
    runKilledBeforeRenaming: (target: RegExp, ...args: string[]) =>
      launch(args, [killerBefore(target)]).ended,
    /** Starts the demo's server, and signs its admin in. */
    async serve() {
      const running = launch(['serve']);
      await running.says('Pilotlight is at');
      const origin = `http://localhost:${port}`;
      const token = await demoAccessToken(origin, 'admin');
      return { ...running, origin, token, admin: restAs(origin, async () => token) };
    },
  };
}

export type Program = Awaited<ReturnType<typeof programOn>>;
