import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Server } from 'node:net';

// Below the ports that the system hands out by itself.
const FIRST = 20_000;
const COUNT = 5000;

async function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/**
 * A port that stays free while its server is stopped, whatever tests run beside this one.
 * This process claims it by listening on its twin until it ends.
 */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < COUNT; tries++) {
    const port = FIRST + randomInt(COUNT);
    const probe = (await listenOn(port + COUNT)) && (await listenOn(port));
    if (!probe) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error('No port is free on 127.0.0.1.');
}
