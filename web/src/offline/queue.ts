import { holdUps } from '@pilotlight/sync-protocol/operations/order';
import type { OperationResult, PushReply } from '@pilotlight/sync-protocol/wire/push';
import type { Device } from './device.ts';
import { Failure } from './failure.ts';
import { acknowledgedElsewhere, noteErased, noteServer, queuedIn } from './outbox.ts';
import type { Outbox, Queued } from './outbox.ts';
import { checkReceipts, makingRoom } from './sent-log.ts';

export interface Unsent {
  unsent: Queued[];
  /** The server whose receipts cover the whole sent log. Any other must take nothing yet. */
  expectedServerId: string | undefined;
}

/** The work still to send, including any that a restore turns out to have lost. */
export async function readUnsent(device: Device): Promise<Unsent> {
  const { outbox } = device;
  for (;;) {
    const { doubtful, ...found } = await outbox.transaction(
      'r',
      outbox.operations,
      outbox.server,
      async () => {
        const expectedServerId = await outbox.server.get('id');
        const unsent = await queuedIn(outbox, ['waiting', 'refused']);
        return { expectedServerId, unsent, doubtful: await acknowledgedElsewhere(outbox, expectedServerId) };
      },
    );
    if (doubtful.length === 0) return found;
    await checkReceipts(device, doubtful, found.expectedServerId);
  }
}

/** The waiting work that `takes` accepts and that nothing holds up. What goes first in the same request holds up nothing. */
export function sendable(
  unsent: Queued[],
  takes: (queued: Queued) => boolean,
  how: 'together' | 'alone',
): Queued[] {
  const heldUp = holdUps();
  return unsent.filter((queued) => {
    const goes = queued.state === 'waiting' && !heldUp.delay(queued.operation) && takes(queued);
    if (!goes || how === 'alone') heldUp.add(queued.operation);
    return goes;
  });
}

async function changeUnsent(
  outbox: Outbox,
  sent: Queued[],
  change: (queued: Queued) => Queued,
): Promise<void> {
  const seqs = new Set(sent.map((queued) => queued.seq));
  // One request for the range is far quicker than one for each row.
  const range = outbox.operations.where(':id').between(Math.min(...seqs), Math.max(...seqs), true, true);
  const unsent = (await range.toArray()).filter((queued) => seqs.has(queued.seq) && !queued.acknowledged);
  await outbox.operations.bulkPut(unsent.map(change));
}

const isNotKept = (result?: OperationResult): boolean =>
  result?.outcome === 'applied' && result.reason !== undefined;

/** Acknowledges what the reply names as applied or parked, and gives the work that it put off. */
export async function recordReply(
  device: Device,
  sent: Queued[],
  reply: PushReply,
  expectedServerId?: string,
): Promise<Queued[]> {
  const { outbox } = device;
  const { serverId, serverTime } = reply;
  const results = new Map(reply.results.map((result) => [result.id, result]));
  const isTaken = ({ id }: Queued): boolean => ['applied', 'parked'].includes(results.get(id)?.outcome ?? '');

  const answered = (queued: Queued): Queued => {
    const { outcome, reason } = results.get(queued.id) ?? {};
    if (!isTaken(queued))
      return outcome === 'retry' ? { ...queued, reason, failures: queued.failures + 1 } : queued;
    return {
      ...queued,
      reason,
      // What was not kept must never read as sent, so it leaves the screen at once.
      state: isNotKept(results.get(queued.id)) ? 'settled' : 'sent',
      acknowledged: { serverId, serverTime, parked: outcome === 'parked' },
    };
  };
  await makingRoom(device, () =>
    outbox.transaction('rw', outbox.operations, outbox.server, async () => {
      await changeUnsent(outbox, sent, answered);
      if (reply.results.some(isNotKept)) await noteErased(outbox, 0);
      await noteServer(outbox, serverId, expectedServerId);
    }),
  );

  if (reply.results.some((result) => result.outcome === 'wrong-user')) throw new Failure('sign-in');
  // A server that has restarted takes nothing until its receipts have been checked. That is no failure.
  const restarted = expectedServerId !== undefined && expectedServerId !== serverId;
  return restarted ? [] : sent.filter((queued) => !isTaken(queued));
}

export function recordFailure({ outbox }: Device, failed: Queued, failure: Failure): Promise<void> {
  const state = failure.kind === 'refused' ? 'refused' : 'waiting';
  const reason = failure.kind === 'unreachable' || failure.kind === 'sign-in' ? undefined : failure.message;
  return outbox.transaction('rw', outbox.operations, () =>
    changeUnsent(outbox, [failed], (queued) => ({ ...queued, state, reason, failures: queued.failures + 1 })),
  );
}
