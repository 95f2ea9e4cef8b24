import { LIMITS } from '@pilotlight/sync-protocol/rules/limits';
import { MAX_OPERATIONS_PER_PUSH, pushReplySchema } from '@pilotlight/sync-protocol/wire/push';
import type { PushRequest } from '@pilotlight/sync-protocol/wire/push';
import type { Device } from './device.ts';
import { asSent } from './envelope.ts';
import { Failure, isAboutRequest } from './failure.ts';
import type { Queued } from './outbox.ts';
import { readUnsent, recordFailure, recordReply, sendable } from './queue.ts';
import { parsedBy } from './transport.ts';

/** A character can take three bytes. */
const BATCH_CHARACTERS = LIMITS.jsonBytes / 4;

function firstBatch(ready: Queued[], maxOperations: number): Queued[] {
  const batch: Queued[] = [];
  let characters = 0;
  for (const queued of ready.slice(0, maxOperations)) {
    const length = JSON.stringify(queued.operation).length;
    if (batch.length > 0 && characters + length > BATCH_CHARACTERS) break;
    batch.push(queued);
    characters += length;
  }
  return batch;
}

/** Sends the work that has no bytes. It throws if any of it needs another try. */
export async function pushText(device: Device, onProgress: () => void = () => {}): Promise<void> {
  const putOff = new Set<string>();
  let maxOperations = MAX_OPERATIONS_PER_PUSH;
  for (;;) {
    const { unsent, expectedServerId } = await readUnsent(device);
    const ready = sendable(
      unsent,
      ({ id, operation }) => !operation.attachment && !putOff.has(id),
      'together',
    );
    const batch = firstBatch(ready, maxOperations);
    const [first] = batch;
    if (!first) break;
    const operations = await asSent(device, batch);
    try {
      const reply = await device.transport({
        path: '/api/sync/push',
        body: { expectedServerId, operations } satisfies PushRequest,
        read: parsedBy(pushReplySchema),
      });
      const left = await recordReply(device, batch, reply, expectedServerId);
      for (const { id } of left) putOff.add(id);
      if (left.length < batch.length) onProgress();
      // Work saved meanwhile has asked for a run of its own. A restore meanwhile may have lost this batch.
      const tookAll = left.length === 0 && reply.results.length === ready.length;
      if (tookAll && (await device.outbox.server.get('id')) === reply.serverId) break;
    } catch (error) {
      if (!isAboutRequest(error)) throw error;
      // One operation may be spoiling it for the rest, so narrow it down.
      maxOperations = Math.ceil(batch.length / 2);
      if (batch.length > 1) continue;
      await recordFailure(device, first, error);
      if (error.kind === 'fault') putOff.add(first.id);
    }
  }
  if (putOff.size > 0) throw new Failure('fault');
}
