import { MAX_RECEIPTS_PER_REQUEST, receiptsReplySchema } from '@pilotlight/sync-protocol/wire/receipts';
import { isStorageFull } from './databases.ts';
import type { Device } from './device.ts';
import { aheadMsFor, doneAtOf } from './envelope.ts';
import { noteServer } from './outbox.ts';
import type { Outbox, Queued } from './outbox.ts';
import { parsedBy } from './transport.ts';

/** Asks a restarted server which acknowledged work it lacks, and queues that again in its old order. */
export async function checkReceipts(
  device: Device,
  doubtful: Queued[],
  knownServerId: string | undefined,
): Promise<void> {
  const { outbox, owner, transport } = device;
  const asked = doubtful.slice(0, MAX_RECEIPTS_PER_REQUEST);
  const { serverId, missing } = await transport({
    path: '/api/sync/receipts',
    body: { author: owner.subject, ids: asked.map((queued) => queued.id) },
    read: parsedBy(receiptsReplySchema),
  });
  const lost = new Set(missing);
  const aheadMs = await aheadMsFor(device, asked);

  await outbox.transaction('rw', outbox.operations, outbox.server, async () => {
    if (!(await noteServer(outbox, serverId, knownServerId))) return;
    const current = await outbox.operations.bulkGet(asked.map((queued) => queued.seq));
    const checked = current.flatMap((queued, index): Queued[] => {
      // Another tab has dealt with it meanwhile.
      if (!queued?.acknowledged || queued.acknowledged.serverId !== asked[index]?.acknowledged?.serverId)
        return [];
      if (!lost.has(queued.id)) return [{ ...queued, acknowledged: { ...queued.acknowledged, serverId } }];
      const { seq, id, savedAt } = queued;
      const operation = { ...queued.operation, resent: true };
      return [
        { seq, id, savedAt, doneAt: doneAtOf(queued, aheadMs), operation, state: 'waiting', failures: 0 },
      ];
    });
    await outbox.operations.bulkPut(checked);
  });
}

/** Takes work out of the overlay, given that a pull from `serverId` began after it was acknowledged. */
export async function settle(outbox: Outbox, sentBefore: Queued[], serverId: string): Promise<void> {
  const confirmed = sentBefore.filter((queued) => queued.acknowledged?.serverId === serverId);
  if (confirmed.length === 0) return;
  await outbox.transaction('rw', outbox.operations, async () => {
    const current = await outbox.operations.bulkGet(confirmed.map((queued) => queued.seq));
    const unchanged = current.filter((queued) => queued?.acknowledged?.serverId === serverId) as Queued[];
    await outbox.operations.bulkPut(unchanged.map((queued) => ({ ...queued, state: 'settled' })));
  });
}

export async function dropUnneededBytes(
  outbox: Outbox,
  stillNeeds: (queued: Queued) => boolean,
): Promise<void> {
  const stored = await outbox.attachments.toCollection().primaryKeys();
  if (stored.length === 0) return;
  const needed = new Set([
    ...(await outbox.operations.toArray())
      .filter(stillNeeds)
      .map((queued) => queued.operation.attachment?.sha256),
    ...(await outbox.drafts.toArray()).flatMap((draft) => draft.attachments),
  ]);
  await outbox.attachments.bulkDelete(stored.filter((sha256) => !needed.has(sha256)));
}

/** Rows and the user's work outrank files, so a full device gives up the bytes that the server has, and tries again. */
export async function makingRoom<Result>(
  { outbox, replica }: Device,
  write: () => Promise<Result>,
): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    if (!isStorageFull(error)) throw error;
    await replica.bytes.clear();
    await outbox.transaction('rw', outbox.tables, async () => {
      // While a restore is in question, this may be the only copy.
      const serverId = await outbox.server.get('id');
      await dropUnneededBytes(
        outbox,
        ({ state, acknowledged }) => state !== 'settled' || acknowledged?.serverId !== serverId,
      );
    });
    return write();
  }
}
