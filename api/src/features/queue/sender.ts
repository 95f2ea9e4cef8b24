import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { and, eq, lte, sql } from 'drizzle-orm';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { asProblem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';
import type { QueueState } from '../../store/tables/queue.ts';
import { writeIfAble } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { doubtInFlight, markSending, settle } from './commands.ts';
import type { Courier } from './courier.ts';
import type { Outcome } from './outcome.ts';
import { readPause } from './queries.ts';

/** Between tries at a write while an import has the lock, or the disk is full. */
const BUSY_WAIT_MS = 500;
const AFTER_FAULT_MS = 10_000;
/** A timer does not count time for which the machine slept, or by which its clock was put right. */
const LONGEST_SLEEP_MS = 60_000;
/** How long a row in flight has to get its answer when the server stops. */
const GRACE_MS = 2500;

const OUR_FAULT = 'Something went wrong on the server. Its log has the details.';

export interface Sender {
  /** Sends all that can go now. It does so by itself after each commit, and when a wait ends. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}

/** Sends a table's rows one at a time, the lowest priority number first and then the oldest. */
export function startSender(store: Store, courier: Courier, onFault: (error: unknown) => void): Sender {
  const { db, clock } = store;
  const { table } = courier;
  const rowsThatAre = (state: QueueState, byNow = false) =>
    db
      .select({ id: sql<number>`${table.id}`, notBefore: sql<number>`${table.notBefore}` })
      .from(table)
      .where(and(eq(table.state, state), byNow ? lte(table.notBefore, sql.placeholder('now')) : undefined));
  const nextReady = rowsThatAre('queued', true).orderBy(table.priority, table.id).limit(1).prepare();
  const soonest = rowsThatAre('queued').orderBy(table.notBefore).limit(1).prepare();

  const cutOff = new AbortController();
  let isStopping = false;
  let mayHaveLeftOne = true;
  let draining: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;

  async function commit(command: (write: Write) => void): Promise<boolean> {
    while (!writeIfAble(store, SYSTEM_ACTOR, command)) {
      if (cutOff.signal.aborted) return false;
      await sleep(BUSY_WAIT_MS);
    }
    return true;
  }

  const ifFaulty =
    (state: Outcome['state']) =>
    (error: unknown): Outcome => {
      const problem = asProblem(error);
      if (!problem) onFault(error);
      return { state, reason: problem?.message ?? OUR_FAULT };
    };

  async function attempt(id: number): Promise<void> {
    const parcel = await courier.prepare(id, cutOff.signal).catch(ifFaulty('queued'));
    if (isStopping) return;
    if ('state' in parcel) {
      await commit((write) => settle(write, courier, { id, from: 'queued', outcome: parcel }));
      return;
    }
    let isClaimed = false;
    const isCommitted = await commit((write) => {
      // It may have been withdrawn meanwhile, or something more pressing queued.
      isClaimed =
        !isStopping && nextReady.get({ now: write.now })?.id === id && (parcel.claim?.(write) ?? true);
      if (isClaimed) markSending(write, courier, id);
    });
    if (!isCommitted || !isClaimed) return;
    const outcome = await parcel.send(cutOff.signal).catch(ifFaulty('unsure'));
    await commit((write) => settle(write, courier, { id, from: 'sending', outcome }));
  }

  /** The row to send now, or else how long to wait for one. */
  function next(): { id: number } | { waitMs: number } {
    const now = clock();
    const ready = nextReady.get({ now });
    const waiting = ready ?? soonest.get();
    if (!waiting) return { waitMs: LONGEST_SLEEP_MS };
    const waitMs = Math.max(waiting.notBefore, readPause(db, courier.name).until) - now;
    return waitMs > 0 ? { waitMs } : waiting;
  }

  async function sendAllReady(): Promise<void> {
    let waitMs = AFTER_FAULT_MS;
    try {
      // A turn between rows lets pulls and other requests through.
      for (await nextTurn(); !isStopping; await nextTurn()) {
        if (mayHaveLeftOne && rowsThatAre('sending').get())
          await commit((write) => doubtInFlight(write, table));
        mayHaveLeftOne = false;
        const step = next();
        if ('waitMs' in step) return void (waitMs = step.waitMs);
        await attempt(step.id);
      }
    } catch (error) {
      mayHaveLeftOne = true;
      onFault(error);
    } finally {
      draining = undefined;
      clearTimeout(timer);
      if (!isStopping) timer = setTimeout(wake, Math.min(waitMs, LONGEST_SLEEP_MS)).unref();
    }
  }

  const drain = (): Promise<void> => (draining ??= sendAllReady());
  const wake = (): void => void drain();
  store.commitListeners.add(wake);
  wake();

  return {
    drain,
    async stop() {
      isStopping = true;
      store.commitListeners.delete(wake);
      clearTimeout(timer);
      const grace = setTimeout(() => cutOff.abort(), GRACE_MS);
      await draining;
      clearTimeout(grace);
    },
  };
}
