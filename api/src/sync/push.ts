import { holdUps } from '@pilotlight/sync-protocol/operations/order';
import type { HoldUps } from '@pilotlight/sync-protocol/operations/order';
import type { OperationResult } from '@pilotlight/sync-protocol/wire/push';
import type { Actor } from '../platform/access.ts';
import { asProblem, parseOrRefuse, Problem } from '../platform/problem.ts';
import { renewStamps } from '../store/stamps.ts';
import type { Store } from '../store/store.ts';
import { Touched } from '../store/touched.ts';
import { runCommand, transaction } from '../store/write.ts';
import type { Write } from '../store/write.ts';
import { handlerFor, requireHandler } from './handlers.ts';
import { admitting } from './late-arrivals.ts';
import { argsAsOfNow } from './named-job.ts';
import { withinDepth } from './nesting.ts';
import { noteRecovered } from './notices.ts';
import { park, reasonToPark, refusalOf, waitsForCallOut } from './parking.ts';
import type { Arrival } from './parking.ts';
import { receiptKey } from './receipts.ts';
import { withdraw } from './withdrawn.ts';
import { settleTime } from './work-time.ts';

export interface Pusher {
  store: Store;
  actor: Actor;
  /** Set when none of the work may be applied. It is all parked, for this reason. */
  refusal?: Problem;
  /** Hears of a fault of ours, which the device is only told to retry. */
  onFault(error: unknown): void;
}

/** `refusal` is what was found wrong with it beforehand, if anything. */
type CheckedArrival = Arrival & { refusal?: Problem };

/** What the operations of one push share. */
interface Batch {
  heldUp: HoldUps;
  /** Stamped once, at the end. An operation that was undone may have added to it, which costs only a pull. */
  touched: Touched;
}

function apply(write: Write, { operation, upload, refusal }: CheckedArrival): OperationResult {
  if (refusal) throw refusal;
  if (operation.withdrawn) withdraw(write, operation);
  else {
    const handler = requireHandler(operation);
    const args = parseOrRefuse(handler.definition.args, argsAsOfNow(write, operation));
    handler.apply(write, args, upload);
  }
  if (operation.resent) noteRecovered(write, operation);
  return { id: operation.id, outcome: 'applied' };
}

function applyOrPark(
  { store, actor, refusal }: Pusher,
  arrival: CheckedArrival,
  touched: Touched,
): OperationResult {
  const options = {
    actor,
    source: 'sync',
    receipt: receiptKey(actor.subject, arrival.operation.id),
  } as const;
  const run = (command: (write: Write) => OperationResult): OperationResult =>
    runCommand(store, options, (write) =>
      command({
        ...write,
        touched,
        isResent: arrival.operation.resent,
        doneAt: settleTime(write, arrival.operation),
      }),
    );
  try {
    return run(
      admitting(arrival, (write, admitted) => apply(write, refusal ? { ...admitted, refusal } : admitted)),
    );
  } catch (error) {
    const reason = reasonToPark(error);
    if (reason === null) throw error;
    return run(
      admitting(arrival, (write, admitted) =>
        park(write, admitted, waitsForCallOut(write, admitted.operation, error) ?? reason),
      ),
    );
  }
}

/** Answers each operation on its own, and commits them with one flush to disk. */
export function push(pusher: Pusher, arrivals: CheckedArrival[]): OperationResult[] {
  const { store, actor } = pusher;

  const answer = (arrival: CheckedArrival, { heldUp, touched }: Batch): OperationResult => {
    const { id, author } = arrival.operation;
    if (author !== actor.subject) return { id, outcome: 'wrong-user' };
    try {
      if (!heldUp.delay(arrival.operation)) return applyOrPark(pusher, arrival, touched);
    } catch (error) {
      // SQLite may have rolled the whole batch back, and then no earlier result can be trusted.
      if (asProblem(error) || !store.db.$client.inTransaction) throw error;
      pusher.onFault(error);
    }
    heldUp.add(arrival.operation);
    return { id, outcome: 'retry', reason: 'The server could not save this yet.' };
  };

  if (arrivals.length === 0) return [];
  return transaction(store, () => {
    const batch = { heldUp: holdUps(), touched: new Touched() };
    const results = arrivals.map((arrival) => answer(withinDepth(arrival), batch));
    renewStamps(store.db, batch.touched);
    return results;
  });
}

export async function pushUpload(pusher: Pusher, arrival: Required<Arrival>): Promise<OperationResult[]> {
  const { operation, upload } = arrival;
  if (upload.sha256 !== operation.attachment?.sha256) throw new Problem('cut-off');
  const refusal = await refusalOf(handlerFor(operation)?.checkUpload?.(pusher.store, upload));
  return push(pusher, [{ ...arrival, refusal }]);
}
