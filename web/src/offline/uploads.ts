import { isWithdrawn } from '@pilotlight/sync-protocol/operations/order';
import { pushReplySchema } from '@pilotlight/sync-protocol/wire/push';
import type { PushReply, PushRequest, UploadRequest } from '@pilotlight/sync-protocol/wire/push';
import { localBytes } from './bytes.ts';
import type { Device } from './device.ts';
import { asSent } from './envelope.ts';
import { Failure, isAboutRequest } from './failure.ts';
import type { Queued } from './outbox.ts';
import { readUnsent, recordFailure, recordReply, sendable } from './queue.ts';
import { parsedBy } from './transport.ts';

/** Sends one operation, with its bytes if it has any and the rest of `queue` does not withdraw them. */
export async function sendAlone(
  device: Device,
  queued: Queued,
  { queue, expectedServerId }: { queue: Queued[]; expectedServerId?: string },
): Promise<PushReply> {
  const read = parsedBy(pushReplySchema);
  const [operation = queued.operation] = await asSent(device, [queued]);
  const withdrawn =
    isWithdrawn(
      operation,
      queue.map((each) => each.operation),
    ) || undefined;
  const bytes = withdrawn ? undefined : await localBytes(device, operation.attachment?.sha256 ?? '');
  if (!bytes) {
    // Withdrawn work still needs its receipt, since an earlier try may have arrived or may yet. And after a
    // restore the sent log may no longer have the bytes, but the office should still hear of the work.
    const body: PushRequest = { expectedServerId, operations: [{ ...operation, withdrawn }] };
    return device.transport({ path: '/api/sync/push', body, read });
  }
  const body = new FormData();
  body.set('request', JSON.stringify({ operation, expectedServerId } satisfies UploadRequest));
  body.set('bytes', new Blob([bytes]), 'upload');
  // It uses the link's other direction, so downloads carry on beside it.
  return device.transport({ path: '/api/sync/upload', body, background: true, read });
}

/** Sends the work that has bytes, one at a time. It throws if any of it needs another try. */
export async function pushUploads(device: Device, onProgress: () => void = () => {}): Promise<void> {
  const putOff = new Set<string>();
  for (;;) {
    const { unsent, expectedServerId } = await readUnsent(device);
    const ready = sendable(
      unsent,
      ({ id, operation }) => Boolean(operation.attachment) && !putOff.has(id),
      'alone',
    );
    // One that is always cut off goes to the back, where it holds up none of the others.
    const [next] = ready.toSorted((a, b) => a.failures - b.failures);
    if (!next) break;
    try {
      const reply = await sendAlone(device, next, { queue: unsent, expectedServerId });
      const left = await recordReply(device, [next], reply, expectedServerId);
      if (left.length > 0) putOff.add(next.id);
      else onProgress();
    } catch (error) {
      if (error instanceof Failure && error.kind !== 'sign-in') await recordFailure(device, next, error);
      if (!isAboutRequest(error)) throw error;
      if (error.kind === 'fault') putOff.add(next.id);
    }
  }
  if (putOff.size > 0) throw new Failure('fault');
}
