import type { OperationDefinition } from '@pilotlight/sync-protocol/operations/definition';
import { isWithdrawn } from '@pilotlight/sync-protocol/operations/order';
import type { Operation, OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { sha256Of } from './checksum.ts';
import { reopening } from './databases.ts';
import type { Device } from './device.ts';
import { timeOfSaving } from './envelope.ts';
import type { Draft, Outbox } from './outbox.ts';
import type { StoredBytes } from './replica.ts';
import { makingRoom } from './sent-log.ts';

export type Attachment = NonNullable<Operation['attachment']>;

export interface Work<Args = unknown> {
  definition: OperationDefinition<Args>;
  args: Args;
  label: OperationLabel;
  attachment?: Attachment;
}

export interface Alongside {
  /** Bytes to store in the same transaction. An attachment that a draft already holds needs none. */
  bytes?: StoredBytes[];
  /** The key of the draft that the work came from. */
  clearDraft?: string;
  /** Whether that draft, as stored, is what the work was made from. If not, saving would lose or double something. */
  isAsShown?: (stored: Draft | undefined) => boolean;
}

export async function attach(bytes: ArrayBuffer, mediaType: string): Promise<Attachment & StoredBytes> {
  return { bytes, mediaType, sizeBytes: bytes.byteLength, sha256: await sha256Of(bytes) };
}

/** One transaction on the outbox. `write` may be run again, if the device was full or lost its connection. */
export function commit<Result>(device: Device, write: () => Promise<Result>): Promise<Result> {
  const { outbox } = device;
  const tables = [outbox.operations, outbox.attachments, outbox.drafts, outbox.server];
  return makingRoom(device, () => reopening([outbox], () => outbox.transaction('rw', tables, write)));
}

export function storeBytes(outbox: Outbox, attachments: StoredBytes[]): Promise<unknown> {
  return outbox.attachments.bulkPut(attachments.map(({ sha256, bytes }) => ({ sha256, bytes })));
}

/** Equal for drafts that say the same. */
export function markOf(draft: Draft | undefined): string {
  return JSON.stringify(draft?.value ?? null);
}

function operationFor({ owner }: Device, { definition, label, attachment, ...work }: Work): Operation {
  const { name, version } = definition;
  const parsed = definition.args.safeParse(work.args);
  if (!parsed.success) throw new Error(`${parsed.error.issues[0]?.message}.`);
  const args = parsed.data;
  const operation = { id: crypto.randomUUID(), name, version, author: owner.subject, label, args };
  const records = definition.records(args);
  if (!attachment) return { ...operation, records };
  const { sha256, sizeBytes, mediaType } = attachment;
  return { ...operation, records, attachment: { sha256, sizeBytes, mediaType } };
}

/** Queues all of the work or none. Only once this has resolved may a screen say "saved". */
export async function saveWork(
  device: Device,
  work: Work[],
  { bytes = [], clearDraft, isAsShown }: Alongside = {},
): Promise<Operation[]> {
  const { outbox } = device;
  const operations = work.map((each) => operationFor(device, each));
  const savedAt = device.clock();
  let attempts = 0;
  await commit(device, async () => {
    // An attempt that lost its connection may have committed all the same.
    if (attempts++ > 0 && (await outbox.operations.toArray()).some(({ id }) => id === operations[0]?.id))
      return;
    if (clearDraft && isAsShown?.(await outbox.drafts.get(clearDraft)) === false)
      throw new Error('This has been changed or saved in another tab. Check it before you save again.');
    await storeBytes(outbox, bytes);
    for (const { attachment } of operations) {
      if (attachment && (await outbox.attachments.where({ sha256: attachment.sha256 }).count()) === 0) {
        throw new Error('A photo is no longer on this device. Add it again.');
      }
    }
    const doneAt = await timeOfSaving(outbox, savedAt);
    await outbox.operations.bulkAdd(
      operations.map((operation, index) => ({
        id: operation.id,
        operation,
        state: 'waiting',
        savedAt,
        // A millisecond apart, so that one still waiting keeps its place among those that have been sent.
        doneAt: doneAt && doneAt + index,
        failures: 0,
      })),
    );
    // A photo that was refused for its size will go through without its bytes.
    await outbox.operations
      .where({ state: 'refused' })
      .and(({ operation }) => isWithdrawn(operation, operations))
      .modify({ state: 'waiting' });
    if (clearDraft) await outbox.drafts.delete(clearDraft);
  });
  return operations;
}

export function discardDraft(device: Device, key: string): Promise<void> {
  return commit(device, () => device.outbox.drafts.delete(key));
}
