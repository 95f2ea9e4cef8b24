import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { hasReceipt, runCommand } from '../store/write.ts';
import type { Write } from '../store/write.ts';

const keyOf = ({ actor }: Write, uid: string): string => `withdrawn ${uid} ${actor.subject}`;

/** Stands in for work that was undone before it was sent. It leaves a receipt for the deletion that follows to find. */
export function withdraw(write: Write, { records: [uid] }: Operation): void {
  if (uid !== undefined) runCommand(write.store, { ...write, receipt: keyOf(write, uid) }, () => null);
}

export function wasWithdrawn(write: Write, uid: string): boolean {
  return hasReceipt(write.db, keyOf(write, uid));
}
