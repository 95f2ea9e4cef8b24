import { Readable } from 'node:stream';
import type { PullReply } from '@pilotlight/sync-protocol/wire/pull';
import type { Chunks } from './page.ts';

/** Packs were turned into JSON as the page was filled, to measure them, and are not turned again. */
export function replyBody({
  packs,
  ...rest
}: Omit<PullReply, 'packs'> & { packs: Chunks[] }): string | Readable {
  const chunks = [
    `${JSON.stringify(rest).slice(0, -1)},"packs":[`,
    ...packs.flatMap((pack, at) => (at === 0 ? pack : [',', ...pack])),
    ']}',
  ];
  // Joining a shared buffer to the rest would copy it for each phone.
  return chunks.every((chunk) => typeof chunk === 'string') ? chunks.join('') : Readable.from(chunks);
}
