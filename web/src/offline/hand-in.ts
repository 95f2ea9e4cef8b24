import { DEVICE_KEY_HEADER, standingReplySchema } from '@pilotlight/sync-protocol/wire/devices';
import { pushReplySchema } from '@pilotlight/sync-protocol/wire/push';
import type { Device } from './device.ts';
import { Failure } from './failure.ts';
import { queuedIn } from './outbox.ts';
import { recordReply } from './queue.ts';
import { clearReplica } from './replica.ts';
import { parsedBy } from './transport.ts';
import type { Transport } from './transport.ts';
import { sendAlone } from './uploads.ts';

const HAND_IN = '/api/sync/hand-in';

/** Whether the office has revoked this device or deactivated its user. It needs no token to ask. */
export async function mustClear(device: Device): Promise<boolean> {
  const read = parsedBy(standingReplySchema);
  const standing = await device.transport({
    path: '/api/sync/standing',
    body: await device.key(),
    withoutToken: true,
    read,
  });
  return standing.mustClear;
}

/** Empties a device that has been shut out. The firm's data goes at once, and the user's work once the office has it. */
export async function handInAndClear(device: Device): Promise<void> {
  const { outbox } = device;
  await clearReplica(device.replica);

  const headers = { [DEVICE_KEY_HEADER]: (await device.key()).key };
  const transport: Transport = (call) => {
    const path = call.body instanceof FormData ? `${HAND_IN}/upload` : HAND_IN;
    return device.transport({ ...call, path, headers, withoutToken: true });
  };
  // It cannot ask for receipts, so it also hands in what another server acknowledged. One that has it does nothing.
  const { serverId } = await transport({
    path: HAND_IN,
    body: { operations: [] },
    read: parsedBy(pushReplySchema),
  });
  const queue = await queuedIn(outbox, ['waiting', 'refused', 'sent', 'settled']);
  for (const queued of queue) {
    if (queued.acknowledged?.serverId === serverId) continue;
    const reply = await sendAlone({ ...device, transport }, queued, { queue });
    const putOff = await recordReply(device, [queued], reply);
    if (putOff.length > 0 || reply.serverId !== serverId) throw new Failure('fault');
  }

  // Drafts stay, for their owner alone. With no key, the next sign-in here counts as a new device.
  await outbox.transaction('rw', outbox.tables, async () => {
    if ((await queuedIn(outbox, ['waiting', 'refused'])).length > 0) throw new Failure('fault');
    const inDrafts = (await outbox.drafts.toArray()).flatMap((draft) => draft.attachments);
    await outbox.attachments.where('sha256').noneOf(inDrafts).delete();
    await Promise.all([outbox.operations.clear(), outbox.device.clear()]);
  });
}
