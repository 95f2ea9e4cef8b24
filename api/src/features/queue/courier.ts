import type { QueueTable } from '../../store/tables/queue.ts';
import type { Write } from '../../store/write.ts';
import type { Outcome } from './outcome.ts';

export interface Parcel {
  /** Runs in the transaction that marks the row. False means that something changed meanwhile, so prepare it again. */
  claim?(write: Write): boolean;
  /** Gives up, with the truest outcome, once `signal` aborts. */
  send(signal: AbortSignal): Promise<Outcome>;
}

/** What one way of sending, such as email, gives the sender. */
export interface Courier {
  name: string;
  table: QueueTable;
  /** The least time from one row's start to the next's. */
  gapMs: number;
  /** A row that has been refused for now ever since this long after it was queued has failed. */
  patienceMs: number;
  /** Checks a row again and gets it ready, sending nothing. An outcome ends it there. */
  prepare(id: number, signal: AbortSignal): Promise<Parcel | Outcome>;
  /** Runs in the transaction that stores an outcome. */
  settled?(write: Write, id: number, outcome: Outcome): void;
}
