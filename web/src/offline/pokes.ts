import { bothTables, POKE_HEARTBEAT_MS, readPoke } from '@pilotlight/sync-protocol/wire/poke';
import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import type { Device } from './device.ts';
import { Failure } from './failure.ts';

/** Calls `onPoke` for each poke until the stream ends. It uses fetch because EventSource cannot send a token. */
export function listenForPokes(
  { transport }: Pick<Device, 'transport'>,
  onPoke: (changed: Tables) => void,
  signal: AbortSignal,
): Promise<void> {
  return transport({
    path: '/api/sync/pokes',
    signal,
    background: true,
    async read({ body, headers }, stillAlive) {
      if (!body || !headers.get('content-type')?.includes('event-stream')) throw new Failure('unreachable');
      const reader = body.getReader();
      const decoder = new TextDecoder();
      let unread = '';
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        stillAlive(POKE_HEARTBEAT_MS * 2);
        const events = (unread + decoder.decode(chunk.value)).split('\n\n');
        unread = events.pop() ?? '';
        const pokes = events.map(readPoke).filter((changed) => changed !== undefined);
        if (pokes.length > 0) onPoke(pokes.reduce(bothTables));
      }
    },
  });
}
