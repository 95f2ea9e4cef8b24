import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { sha256Of } from './checksum.ts';
import type { Device } from './device.ts';
import { Failure } from './failure.ts';
import type { Chunk } from './reply.ts';
import type { Call } from './transport.ts';

/** Bytes are found by checksum, so a photo taken here is never downloaded back. */
export async function localBytes(
  { outbox, replica }: Device,
  sha256: string,
): Promise<ArrayBuffer | undefined> {
  return ((await outbox.attachments.get(sha256)) ?? (await replica.bytes.get(sha256)))?.bytes;
}

export async function heldChecksums({ outbox, replica }: Device): Promise<Set<string>> {
  const lists = await Promise.all(
    [outbox.attachments, replica.bytes].map((table) => table.toCollection().primaryKeys()),
  );
  return new Set(lists.flat());
}

function lengthOf(chunks: Chunk[]): number {
  return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
}

function joined(chunks: Chunk[]): ArrayBuffer {
  const whole = new Uint8Array(lengthOf(chunks));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole.buffer;
}

interface Fetching extends Pick<Call<unknown>, 'signal' | 'background'> {
  /** Filled as the file arrives. Pass it again after a failure, and only the rest is fetched. */
  arrived?: Chunk[];
}

export async function fetchBytes(
  { transport }: Device,
  upload: Upload,
  { arrived = [], ...call }: Fetching = {},
): Promise<ArrayBuffer> {
  await transport({
    ...call,
    path: `/api/sync/bytes/${upload.path}`,
    headers: arrived.length > 0 ? { range: `bytes=${lengthOf(arrived)}-` } : undefined,
    async read(reply) {
      // No file is ever sent as HTML, so this is a Wi-Fi login page.
      if (reply.headers.get('content-type')?.includes('html')) throw new Failure('unreachable');
      if (reply.status !== 206) arrived.length = 0;
      await reply.eachChunk((chunk) => arrived.push(chunk));
    },
  });
  const bytes = joined(arrived.splice(0));
  // One damaged file must not hold up the others.
  if ((await sha256Of(bytes)) !== upload.sha256) throw new Failure('fault');
  return bytes;
}
