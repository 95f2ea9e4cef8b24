import { MAX_RECEIPTS_PER_REQUEST, receiptsReplySchema } from '@pilotlight/sync-protocol/wire/receipts';
import type { ReceiptsRequest } from '@pilotlight/sync-protocol/wire/receipts';
import type { DexieOptions } from 'dexie';
import type { Device } from './device.ts';
import { queuedIn, withEveryOutbox } from './outbox.ts';
import type { Outbox, Queued } from './outbox.ts';
import { dropUnneededBytes } from './sent-log.ts';
import { parsedBy } from './transport.ts';
import type { Transport } from './transport.ts';
import type { ClockReading } from './trusted-time.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const KEEP_WORK_MS = 30 * DAY_MS;
const KEEP_BYTES_MS = 7 * DAY_MS;

function ageMs({ acknowledged }: Queued, now: ClockReading): number {
  return acknowledged ? now.serverTime - acknowledged.serverTime : 0;
}

const sentLog = (outbox: Outbox): Promise<Queued[]> => queuedIn(outbox, ['sent', 'settled']);

/** The ids of old work that an earlier server acknowledged and this one still has. Its owner may never be back to ask. */
async function vouchedFor(transport: Transport, outbox: Outbox, now: ClockReading): Promise<Set<string>> {
  const doubtful = (await sentLog(outbox))
    .filter((queued) => queued.acknowledged?.serverId !== now.serverId)
    .filter((queued) => ageMs(queued, now) > (queued.operation.attachment ? KEEP_BYTES_MS : KEEP_WORK_MS))
    .slice(0, MAX_RECEIPTS_PER_REQUEST);
  const [first] = doubtful;
  if (!first) return new Set();
  const ids = doubtful.map(({ id }) => id);
  const { missing } = await transport({
    path: '/api/sync/receipts',
    body: { author: first.operation.author, ids, forAnyone: true } satisfies ReceiptsRequest,
    read: parsedBy(receiptsReplySchema),
  });
  return new Set(ids.filter((id) => !missing.includes(id)));
}

/** Only work that the server is known to hold is let go. */
function prune(outbox: Outbox, now: ClockReading, vouched?: Set<string>): Promise<void> {
  const olderThan = (queued: Queued, keepMs: number): boolean =>
    ageMs(queued, now) > keepMs &&
    (queued.acknowledged?.serverId === now.serverId || vouched?.has(queued.id) === true);
  return outbox.transaction('rw', outbox.operations, outbox.attachments, outbox.drafts, async () => {
    const expired = (await sentLog(outbox)).filter((queued) => olderThan(queued, KEEP_WORK_MS));
    await outbox.operations.bulkDelete(expired.map((queued) => queued.seq));
    await dropUnneededBytes(outbox, (queued) => !olderThan(queued, KEEP_BYTES_MS));
  });
}

/** Prunes every user's sent log, by the server's time at this user's last pull. */
export async function pruneAfterPull({ outbox: own, storage, transport }: Device): Promise<void> {
  const now = await own.server.get('clock');
  if (!now) return;
  await withEveryOutbox(storage, async (outboxes) => {
    for (const outbox of outboxes) await prune(outbox, now, await vouchedFor(transport, outbox, now));
  });
}

/** The same for start-up, which may have no signal and nobody signed in. */
export function pruneByLastServerTime(storage: DexieOptions = {}): Promise<void> {
  return withEveryOutbox(storage, async (outboxes) => {
    const readings = await Promise.all(outboxes.map((outbox) => outbox.server.get('clock')));
    const [last] = readings
      .filter((each) => each !== undefined)
      .toSorted((a, b) => b.serverTime - a.serverTime);
    if (last) for (const outbox of outboxes) await prune(outbox, last);
  });
}
