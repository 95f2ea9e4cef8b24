import { parseSent } from '../wire/parse-sent.ts';
import type { Operation } from '../wire/push.ts';
import { definitionOf } from './catalogue.ts';

/** Every kind of operation names its job and its customer in this way, at the top of its arguments. */
export function ownersOf({ args }: Pick<Operation, 'args'>): {
  workReportUid?: unknown;
  customerUid?: unknown;
} {
  return typeof args === 'object' ? { ...args } : {};
}

function createdBy(operation: Operation): string[] {
  const definition = definitionOf(operation);
  if (!definition?.creates) return [];
  const args = parseSent(definition.args, operation.args);
  return args.success ? definition.creates(args.data) : [];
}

/** Operations that have not gone through, and so hold up some of those behind them. */
export interface HoldUps {
  add(operation: Operation): void;
  /** Whether it shares a record with one of them, or one of them is to make its job or customer. */
  delay(operation: Operation): boolean;
}

/** The one rule of order, for the device's queue and for the server. Work on a new job waits for the job alone. */
export function holdUps(): HoldUps {
  const records = new Set<string>();
  const unmade = new Set<unknown>();
  return {
    add(operation) {
      for (const uid of operation.records) records.add(uid);
      for (const uid of createdBy(operation)) unmade.add(uid);
    },
    delay(operation) {
      const { workReportUid, customerUid } = ownersOf(operation);
      return (
        operation.records.some((uid) => records.has(uid)) ||
        unmade.has(workReportUid) ||
        unmade.has(customerUid)
      );
    },
  };
}

/** Whether an operation has bytes that one of `others` would only delete again. */
export function isWithdrawn({ attachment, records }: Operation, others: Operation[]): boolean {
  const deletesIt = (other: Operation): boolean =>
    other.records.some((uid) => records.includes(uid)) && definitionOf(other)?.withdraws === true;
  return attachment !== undefined && others.some(deletesIt);
}
