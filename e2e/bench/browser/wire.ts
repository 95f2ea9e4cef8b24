import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 1460;

/** One direction of a link. Its connections share the bandwidth, a packet each in turn. */
export function createWire(link: { roundTripMs: number; kbitPerSecond: number }) {
  let freeAt = 0;

  async function takeTurn(sizeBytes: number) {
    // A timer that fired late must not cost bandwidth.
    freeAt = Math.max(freeAt, performance.now() - 10) + (sizeBytes * 8) / link.kbitPerSecond;
    await sleep(Math.max(0, freeAt - performance.now()));
  }

  const later = (act: () => unknown) =>
    link.roundTripMs > 0 ? setTimeout(act, link.roundTripMs / 2) : act();

  const wire = {
    carriedBytes: 0,
    carry(from: Socket, to: Socket) {
      const deliver = (bytes: Buffer) =>
        later(() => {
          wire.carriedBytes += bytes.length;
          to.write(bytes);
        });
      async function trickle(chunk: Buffer) {
        for (let at = 0; at < chunk.length && !to.destroyed; at += PACKET_BYTES) {
          const packet = chunk.subarray(at, at + PACKET_BYTES);
          await takeTurn(packet.length);
          deliver(packet);
        }
        from.resume();
      }
      let trickling = Promise.resolve();
      from.on('error', () => {});
      from.on('data', (chunk: Buffer) => {
        if (link.kbitPerSecond === Infinity) return deliver(chunk);
        from.pause();
        trickling = trickle(chunk);
      });
      from.on('close', () => void trickling.then(() => later(() => to.destroySoon())));
    },
  };
  return wire;
}
