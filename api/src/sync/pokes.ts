import { PassThrough } from 'node:stream';
import { POKE_HEARTBEAT_MS } from '@pilotlight/sync-protocol/wire/poke';
import { DEVICE_HEADER } from '@pilotlight/sync-protocol/wire/pull';
import type { Actor } from '../platform/access.ts';
import type { Api } from '../platform/http.ts';
import type { Store } from '../store/store.ts';
import { watchChanges } from './changes.ts';
import { everyoneShutOut } from './devices.ts';

/** Every change concerns every admin, and in a large firm their pulls would leave no time for anything else. */
export const GENERAL_POKE_GAP_MS = 1000;

const POKE = 'data: poke\n\n';

interface Listener {
  actor: Actor;
  deviceUid: unknown;
  stream: PassThrough;
  /** Set for a while after a general poke. `owed` says that another was held back meanwhile. */
  gap?: { owed: boolean };
}

function send({ stream }: Listener, text: string): void {
  // A phone that is not reading already has a poke waiting for it.
  if (stream.writable && !stream.writableNeedDrain) stream.write(text);
}

function pokeUnlessJustPoked(listener: Listener): void {
  if (listener.gap) {
    listener.gap.owed = true;
    return;
  }
  send(listener, POKE);
  const gap = (listener.gap = { owed: false });
  setTimeout(() => {
    listener.gap = undefined;
    if (gap.owed) pokeUnlessJustPoked(listener);
  }, GENERAL_POKE_GAP_MS).unref();
}

/** An event stream that tells an open app to pull. A poke carries no data, so it can leak none. */
export function pokeRoutes(api: Api, store: Store): void {
  const listeners = new Set<Listener>();
  const stopWatching = watchChanges(store, (concerns) => {
    const { userIds, deviceUids } = everyoneShutOut(store.db);
    for (const listener of listeners) {
      const concern = concerns(listener.actor);
      if (userIds.has(listener.actor.id) || deviceUids.has(String(listener.deviceUid))) listener.stream.end();
      else if (concern === 'personal') send(listener, POKE);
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
      const listener = { actor, deviceUid: headers[DEVICE_HEADER], stream: new PassThrough() };
      const heartbeat = setInterval(() => {
        if (store.clock() < tokenExpiresAt) send(listener, ':\n\n');
        else listener.stream.end();
      }, POKE_HEARTBEAT_MS);
      listener.stream.on('close', () => {
        clearInterval(heartbeat);
        listeners.delete(listener);
      });
      listeners.add(listener);
      // The first poke covers whatever changed while the app was not listening.
      send(listener, POKE);
      return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(listener.stream);
    },
  );
}
