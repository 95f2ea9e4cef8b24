import type { ReceiptsRequest } from '@pilotlight/sync-protocol/wire/receipts';
import { Problem } from '../platform/problem.ts';
import { hasReceipt } from '../store/write.ts';
import type { Reader } from '../store/write.ts';

export function receiptKey(author: string, operationId: string): string {
  return `${operationId} ${author}`;
}

/** The acknowledged operations that this database knows nothing of: those that a restore has lost. */
export function missingReceipts(
  { db, actor }: Reader,
  { author, ids, forAnyone }: ReceiptsRequest,
): string[] {
  if (author !== actor.subject && !forAnyone)
    throw new Problem('unauthenticated', 'Sign in as the person who saved this work.');
  return ids.filter((id) => !hasReceipt(db, receiptKey(author, id)));
}
