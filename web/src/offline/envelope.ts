import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import type { Device } from './device.ts';
import type { Outbox, Queued } from './outbox.ts';
import { serverTimeAt } from './trusted-time.ts';

/** When work was done, by the server's clock. `aheadMs` corrects work that was saved without that. */
export function doneAtOf({ doneAt, savedAt, acknowledged }: Queued, aheadMs: number): number {
  return Math.min(Math.round(doneAt ?? savedAt - aheadMs), acknowledged?.serverTime ?? Infinity);
}

/** The `doneAt` of work that is being saved. It is never before the work that it follows. */
export async function timeOfSaving(outbox: Outbox, savedAt: number): Promise<number | undefined> {
  const [reading, last] = await Promise.all([
    outbox.server.get('clock'),
    outbox.operations.toCollection().last(),
  ]);
  return reading && Math.max(serverTimeAt(savedAt, reading), last ? doneAtOf(last, reading.aheadMs) : 0);
}

/** How far ahead the device's clock last was, if any of this work needs that. 0.1.0 kept it in the replica. */
export async function aheadMsFor({ outbox, replica }: Device, work: Queued[]): Promise<number> {
  if (work.every(({ doneAt }) => doneAt !== undefined)) return 0;
  const reading = await outbox.server.get('clock');
  return reading?.aheadMs ?? (await replica.state.get('state'))?.completed?.clockErrorMs ?? 0;
}

/** Operations as they travel: with when each was done, and its place in the queue. */
export async function asSent(device: Device, work: Queued[]): Promise<Operation[]> {
  const [{ id: queue }, aheadMs] = await Promise.all([device.key(), aheadMsFor(device, work)]);
  return work.map((queued) => ({
    ...queued.operation,
    doneAt: doneAtOf(queued, aheadMs),
    turn: { queue, number: queued.seq },
  }));
}
