import type { Writable } from 'node:stream';
import { buildApp } from '../app.ts';
import type { AppOptions } from '../app.ts';
import type { Api } from '../platform/http.ts';
import type { Settings } from '../platform/settings.ts';
import { createTokens } from '../platform/tokens.ts';
import { makeSpareRoom } from '../store/spare-room.ts';
import { openStore } from '../store/store.ts';
import { refuseDamage, takeDataFolder } from './data-folder.ts';

/** How long requests in flight have to finish. A phone sends again whatever was cut off. */
const GRACE_MS = 3000;

export interface RunningServer {
  stop(): Promise<void>;
}

async function listen(app: Api, { host, port }: Settings): Promise<void> {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use on ${host}. Stop whatever is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to 1024 or above.`,
    EADDRNOTAVAIL: `HOST is ${host}, which is not an address of this machine.`,
    ENOTFOUND: `HOST is ${host}, which is not a name of this machine.`,
  };
  await app.listen({ port, host }).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(causes[cause.code ?? ''] ?? cause.message, { cause });
  });
}

async function close(app: Api): Promise<void> {
  const cutOff = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearTimeout(cutOff);
}

/** Takes the data folder, migrates it and listens. If any step fails, the earlier ones are undone. */
export async function startServer(settings: Settings, log?: Writable): Promise<RunningServer> {
  await using opened = new AsyncDisposableStack();
  opened.defer(takeDataFolder(settings.dataDir));
  refuseDamage(settings.dataDir);

  // A real firm's server never loads the demo, whose sign-in lets anyone in.
  const demo = settings.demo && {
    ...(await import('../demo/mount.ts')),
    ...(await import('../demo/open.ts')),
  };
  const store = demo ? await demo.openDemoStore(settings) : openStore(settings);
  opened.defer(() => store.close());
  makeSpareRoom(store.dataDir);

  const tokens = createTokens(settings.auth, store.clock, demo?.fetchFromSelf(settings));
  const options: AppOptions = { log, prepare: (server) => demo?.mountDemoSignIn(server, settings, store) };
  const app = opened.adopt(await buildApp({ settings, store, tokens }, options), close);
  await listen(app, settings);

  const running = opened.move();
  return { stop: () => running.disposeAsync() };
}
