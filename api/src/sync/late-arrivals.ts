import type { OperationResult } from '@pilotlight/sync-protocol/wire/push';
import { isDocument, NOT_KEPT } from '../features/forgetting/figures.ts';
import { admitLateWork, forgottenIn, withoutOldLabel } from '../features/forgetting/late-work.ts';
import type { Write } from '../store/write.ts';
import type { Arrival } from './parking.ts';

/** Takes a forgotten person out of the work before `command` sees it, so that no byte of theirs is ever written. */
export function admitting<Given extends Arrival>(
  arrival: Given,
  command: (write: Write, admitted: Given) => OperationResult,
): (write: Write) => OperationResult {
  return (write) => {
    const sent = arrival.operation;
    const customerId = forgottenIn(write.db, sent);
    if (customerId === undefined)
      return command(write, { ...arrival, operation: withoutOldLabel(write.db, sent) });
    const operation = admitLateWork(write, sent, customerId);
    // Not `parked`, which would tell the engineer that the office has it.
    if (!operation) return { id: sent.id, outcome: 'applied', reason: NOT_KEPT };
    return command(write, {
      ...arrival,
      operation,
      upload: isDocument(operation) ? arrival.upload : undefined,
    });
  };
}
