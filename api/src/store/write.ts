import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { eq, sql } from 'drizzle-orm';
import type { Actor } from '../platform/access.ts';
import { asProblem, Problem } from '../platform/problem.ts';
import { indexChangedCustomers } from './customer-search.ts';
import { prepared, transactionRunner } from './database.ts';
import type { Db } from './database.ts';
import { asLoss } from './soundness.ts';
import { withSpareRoom } from './spare-room.ts';
import { renewStamps } from './stamps.ts';
import type { Store } from './store.ts';
import type { history } from './tables/history.ts';
import { receipts } from './tables/sync.ts';
import { Touched } from './touched.ts';

/** Who is reading, and when. A `Write` is one too, so a command can call any query. */
export interface Reader {
  db: Db;
  actor: Actor;
  today: Day;
}

/** What a command is handed: the open transaction. */
export interface Write extends Reader {
  store: Store;
  source: typeof history.$inferSelect.source;
  now: number;
  /** When the work was done, which is the time to show. It is before `now` for work that waited on a device. */
  doneAt: number;
  /** The user who put the actor's parked work on a job. */
  attachedBy?: number;
  /** The work is being sent again, to a server that has been restored. */
  isResent?: boolean;
  /** What to stamp when the command ends. The row helpers add to it. */
  touched: Touched;
}

export interface CommandOptions extends Pick<Write, 'actor' | 'source'> {
  /** A command run again under the same key gets the first answer and does nothing. */
  receipt?: string;
}

/** What a REST call's receipt holds once its answer has been erased. */
export const ERASED_ANSWER = '';

const receiptFor = prepared((db) =>
  db
    .select()
    .from(receipts)
    .where(eq(receipts.key, sql.placeholder('key')))
    .prepare(),
);

const storeReceipt = prepared((db) =>
  db
    .insert(receipts)
    .values({ key: sql.placeholder('key'), answer: sql.placeholder('answer'), at: sql.placeholder('at') })
    .prepare(),
);

export function hasReceipt(db: Db, key: string): boolean {
  return receiptFor(db).get({ key }) !== undefined;
}

/**
 * Inside another transaction this is a savepoint: its failure undoes its own work alone. On a full disk,
 * `work` that deletes an upload is undone and run a second time.
 */
export function transaction<Result>(store: Store, work: () => Result): Result {
  const client = store.db.$client;
  const queuedBefore = store.afterCommit.length;
  const outermost = !client.inTransaction;
  const workAndIndex = (): Result => {
    const done = work();
    if (!outermost) return done;
    indexChangedCustomers(store.db);
    // Last, since an import's transaction can take minutes.
    const loss = store.loss.check();
    if (loss) throw loss;
    return done;
  };
  const attempt = (): Result => {
    try {
      return transactionRunner(store.db).immediate(workAndIndex) as Result;
    } catch (error) {
      store.afterCommit.length = queuedBefore;
      store.loss.hear(error);
      throw error;
    }
  };
  if (!outermost) return attempt();

  store.makesRoom = false;
  const result = withSpareRoom(store.dataDir, attempt, () => store.makesRoom);
  for (const act of [...store.afterCommit.splice(0), ...store.commitListeners]) act();
  return result;
}

/** Stamps what a command has changed so far, so that a long one need not remember it all. */
export function stampSoFar(write: Write): void {
  renewStamps(write.db, write.touched);
  write.touched.clear();
}

/** The one write path. The command's effect, history, stamps and receipt commit together or not at all. */
export function runCommand<Answer>(
  store: Store,
  { actor, source, receipt: key }: CommandOptions,
  command: (write: Write) => Answer,
): Answer {
  const { db } = store;
  return transaction(store, () => {
    const earlier = key === undefined ? undefined : receiptFor(db).get({ key });
    if (earlier?.answer === ERASED_ANSWER)
      throw new Problem(
        'forgotten',
        'This was done already. Its answer was erased when a customer was forgotten.',
      );
    if (earlier) return JSON.parse(earlier.answer) as Answer;

    const now = store.clock();
    const write: Write = {
      store,
      db,
      actor,
      source,
      now,
      doneAt: now,
      today: store.today(),
      touched: new Touched(),
    };
    const answer = command(write);
    stampSoFar(write);
    if (key !== undefined)
      storeReceipt(db).run({ key, answer: JSON.stringify(answer ?? null), at: write.now });
    return answer;
  });
}

/** Whether anybody should be told of this. An import, or work that is sent again, has happened before. */
export function isNews({ source, isResent }: Write): boolean {
  return source !== 'import' && !isResent;
}

/** For bookkeeping, which must wait for no import, full disk or lost database. It says whether it committed. */
export function writeIfAble(store: Store, actor: Actor, command: (write: Write) => void): boolean {
  const client = store.db.$client;
  const usualTimeoutMs = Number(client.pragma('busy_timeout', { simple: true }));
  client.pragma('busy_timeout = 0');
  try {
    runCommand(store, { actor, source: 'system' }, command);
    return true;
  } catch (error) {
    const code = asProblem(error)?.code;
    if (code !== 'busy' && code !== 'disk-full' && !asLoss(error)) throw error;
    return false;
  } finally {
    client.pragma(`busy_timeout = ${usualTimeoutMs}`);
  }
}
