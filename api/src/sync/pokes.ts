import { PassThrough } from 'node:stream';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { bothTables, POKE_HEARTBEAT_MS, writePoke } from '@pilotlight/sync-protocol/wire/poke';
import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import { DEVICE_HEADER } from '@pilotlight/sync-protocol/wire/pull';
import type { Actor } from '../platform/access.ts';
import type { Api } from '../platform/http.ts';
import type { Store } from '../store/store.ts';
import { watchChanges } from './changes.ts';
import { everyoneShutOut } from './devices.ts';

/** Every change concerns every admin, and in a large firm their pulls would leave no time for anything else. */
export const GENERAL_POKE_GAP_MS = 1000;

interface Listener {
  actor: Actor;
  deviceUid: unknown;
  stream: PassThrough;
  /** What has changed since its last poke. */
  untold: Tables;
  /** Set for a while after a general poke. `owed` says that another was held back meanwhile. */
  gap?: { owed: boolean };
}

function send({ stream }: Listener, text: string): void {
  // An app that has stopped reading will connect again, and its first poke then covers everything.
  if (stream.writable && !stream.write(text)) stream.end();
}

/** An engineer is told only to pull, because even a table's name could speak of what they may not see. */
function poke(listener: Listener): void {
  send(listener, writePoke(isAdmin(listener.actor) ? listener.untold : 'any'));
  listener.untold = [];
  if (listener.gap) listener.gap.owed = false;
}

function pokeUnlessJustPoked(listener: Listener): void {
  if (listener.gap) {
    listener.gap.owed = true;
    return;
  }
  poke(listener);
  const gap = (listener.gap = { owed: false });
  setTimeout(() => {
    listener.gap = undefined;
    if (gap.owed) pokeUnlessJustPoked(listener);
  }, GENERAL_POKE_GAP_MS).unref();
}

/** An event stream that tells an open app to pull. An admin's also names the tables that changed. */
export function pokeRoutes(api: Api, store: Store): void {
  const listeners = new Set<Listener>();
  const stopWatching = watchChanges(store, (concerns, changed) => {
    const { userIds, deviceUids } = everyoneShutOut(store.db);
    for (const listener of listeners) {
      const concern = concerns(listener.actor);
      listener.untold = bothTables(listener.untold, changed);
      if (userIds.has(listener.actor.id) || deviceUids.has(String(listener.deviceUid))) listener.stream.end();
      else if (concern === 'personal') poke(listener);
      else if (concern === 'general') pokeUnlessJustPoked(listener);
    }
  });

  api.addHook('preClose', async () => {
    stopWatching();
    for (const { stream } of listeners) stream.end();
  });

  api.get(
    '/api/sync/pokes',
    {
      config: { access: 'staff', replyType: 'text/event-stream' },
      exposeHeadRoute: false,
      schema: { summary: 'An event stream that says when to pull' },
    },
    ({ actor, headers, tokenExpiresAt }, reply) => {
      const stream = new PassThrough();
      const listener: Listener = { actor, deviceUid: headers[DEVICE_HEADER], stream, untold: 'any' };
      const heartbeat = setInterval(() => {
        if (store.clock() < tokenExpiresAt) send(listener, ':\n\n');
        else stream.end();
      }, POKE_HEARTBEAT_MS);
      stream.on('close', () => {
        clearInterval(heartbeat);
        listeners.delete(listener);
      });
      listeners.add(listener);
      // The first poke covers whatever changed while the app was not listening.
      poke(listener);
      return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(stream);
    },
  );
}
