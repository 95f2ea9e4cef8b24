import { and, eq, sql } from 'drizzle-orm';
import { writeMeta } from '../../store/meta.ts';
import type { QueueState, QueueTable } from '../../store/tables/queue.ts';
import type { Write } from '../../store/write.ts';
import type { Courier } from './courier.ts';
import type { Outcome } from './outcome.ts';
import { pauseKey, readPause } from './queries.ts';
import type { Pause } from './queries.ts';

const FIRST_WAIT_MS = 5000;
const TRIES_IN_FRONT = 3;
const LONGEST_WAIT_MS = { oneRow: 30 * 60_000, everyRow: 5 * 60_000, asked: 60 * 60_000 };

export const CUT_OFF = 'The server stopped while this was being sent.';

function backOffMs(times: number, longestMs: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (times - 1), longestMs);
}

export function storePause({ db }: Write, courier: string, pause: Partial<Pause>): void {
  writeMeta(db, pauseKey(courier), JSON.stringify({ ...readPause(db, courier), ...pause }));
}

/** Nothing makes a send safe to repeat, so this commits first. A row that a crash leaves like this is never sent again. */
export function markSending(write: Write, { name, table, gapMs }: Courier, id: number): void {
  write.db.update(table).set({ state: 'sending', triedAt: write.now }).where(eq(table.id, id)).run();
  storePause(write, name, { until: write.now + gapMs });
}

function pauseAfter(write: Write, name: string, { holdsAll, reason = '', waitMs = 0 }: Outcome): void {
  const { until, faults } = readPause(write.db, name);
  if (!holdsAll) return storePause(write, name, { faults: 0, trouble: '' });
  const restMs = waitMs
    ? Math.min(waitMs, LONGEST_WAIT_MS.asked)
    : backOffMs(faults + 1, LONGEST_WAIT_MS.everyRow);
  storePause(write, name, {
    until: Math.max(until, write.now + restMs),
    faults: faults + 1,
    trouble: reason,
  });
}

/** Stores how an attempt ended, unless a person has moved the row on from the state that it began in. */
export function settle(
  write: Write,
  courier: Courier,
  { id, from, outcome }: { id: number; from: QueueState; outcome: Outcome },
): void {
  const { db, now } = write;
  const { table } = courier;
  const isThis = and(eq(table.id, id), eq(table.state, from));
  if (from === 'sending' || outcome.holdsAll) pauseAfter(write, courier.name, outcome);
  const row = db
    .select({ tries: sql<number>`${table.tries} + 1`, queuedAt: sql<number>`${table.queuedAt}` })
    .from(table)
    .where(isThis)
    .get();
  if (!row) return;

  // However long it waited behind others, it gets a few tries of its own.
  const isTooLate =
    outcome.state === 'queued' && row.tries > TRIES_IN_FRONT && now - row.queuedAt > courier.patienceMs;
  const state = isTooLate ? 'failed' : outcome.state;
  const ownWaitMs = Math.max(
    Math.min(outcome.waitMs ?? 0, LONGEST_WAIT_MS.asked),
    backOffMs(row.tries, LONGEST_WAIT_MS.oneRow),
  );
  // It goes first when a pause ends. If it keeps causing one, the fault may be its own, so it stands aside for the next.
  const pauseFactor = row.tries < TRIES_IN_FRONT ? 0 : 2;
  const notBefore = now + ownWaitMs * (outcome.holdsAll ? pauseFactor : 1);
  db.update(table)
    .set({ state, reason: outcome.reason ?? '', tries: row.tries, notBefore })
    .where(isThis)
    .run();
  courier.settled?.(write, id, { ...outcome, state });
}

/** For a server that is starting, or a database that has been restored. */
export function doubtInFlight({ db }: Write, table: QueueTable, reason = CUT_OFF): void {
  db.update(table).set({ state: 'unsure', reason }).where(eq(table.state, 'sending')).run();
}
