import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { HostRequest, Services } from './host-process.ts';
import { ROOT } from './process.ts';

let host: ChildProcess | undefined;
let turn: Promise<unknown> = Promise.resolve();

async function send(request: HostRequest) {
  if (!host?.connected)
    host = fork('e2e/support/host-process.ts', { cwd: ROOT, execArgv: [], env: { PATH: process.env.PATH } });
  // The host ends with this process, and keeps it alive only while a reply is awaited.
  host.unref();
  host.channel!.ref();
  host.send(request);
  const [{ error }] = await once(host, 'message');
  host.channel!.unref();
  if (error) throw new Error(error);
}

function ask(request: HostRequest) {
  const answered = turn.then(() => send(request));
  turn = answered.catch(() => {});
  return answered;
}

/**
 * Starts a new server or provider in the one process that hosts them all for this one.
 * Loading their code takes far longer than starting them, and is done once.
 */
export async function startInHost<Name extends keyof Services>(
  service: Name,
  options: Parameters<Services[Name]>[0],
) {
  const id = randomUUID();
  await ask({ id, service, options });
  return { stop: () => ask({ id }) };
}
