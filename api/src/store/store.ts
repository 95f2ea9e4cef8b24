import { randomBytes, randomUUID } from 'node:crypto';
import { addDays, dayAt } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DAYS_TO_REGISTER } from '@pilotlight/sync-protocol/rules/warranty';
import type { Clock } from '../platform/clock.ts';
import { indexChangedCustomers } from './customer-search.ts';
import { BUSY_TIMEOUT_MS, connect } from './database.ts';
import type { Db } from './database.ts';
import { holdForNow } from './folder-lock.ts';
import { databaseFile, isNewFolder, markIfNew, openDraft, unmarkAsNew } from './folder-state.ts';
import type { RowChange } from './history.ts';
import { LOG_LIMIT_BYTES } from './log.ts';
import { watchForLoss } from './loss-watch.ts';
import type { LossWatch } from './loss-watch.ts';
import { keepMeta } from './meta.ts';
import { migrate } from './migrate.ts';
import { openExisting } from './soundness.ts';
import { firm, FIRM_ID } from './tables/firm.ts';
import { INSTALLS_LISTED_FROM } from './tables/registrations.ts';
import type { Write } from './write.ts';

export { databaseFile };

const HOUR_MS = 60 * 60 * 1000;

/** One connection to a data folder. Each thread opens its own. */
export interface Store {
  db: Db;
  dataDir: string;
  clock: Clock;
  today(): Day;
  /** Signs links. It is random, and made once for each install. */
  signingKey: string;
  /** What to do once the open transaction has committed. */
  afterCommit: (() => void)[];
  /** Whether the open transaction deletes an upload. */
  makesRoom: boolean;
  /** Whether anything will send the emails that a command queues. Only a server's own connection says yes. */
  sendsEmail: boolean;
  /** Called in the transaction, as a row's history is written. Only a connection that notifies people has one. */
  onRowChange?(write: Write, change: RowChange): void;
  /** Called after each commit on this connection. */
  commitListeners: Set<() => void>;
  /** Called once a customer has been erased, to clear what is held outside the database. */
  forgetListeners: Set<() => Promise<void>>;
  loss: LossWatch;
  close(): void;
}

export interface StoreOptions {
  dataDir: string;
  clock?: Clock;
  /** Anything but the server's main thread can afford to wait for the write lock. */
  busyTimeoutMs?: number;
}

/** Gives a new folder its database, and leaves any other folder alone. `fill` adds what must be there from the first. */
export function createIfNew(dataDir: string, fill?: (db: Db) => void): void {
  if (!isNewFolder(dataDir)) return;
  markIfNew(dataDir);
  using _ = holdForNow(dataDir, `Another Pilotlight is setting up ${dataDir}. Wait for it to finish.`);
  if (!isNewFolder(dataDir)) return;
  using draft = openDraft(dataDir);
  const db = connect(databaseFile(draft.folder));
  try {
    // With no log, the one file that moves in holds everything.
    db.$client.pragma('journal_mode = DELETE');
    migrate(db);
    fill?.(db);
  } finally {
    db.$client.close();
  }
  draft.moveIn();
}

/** Every command asks, and a time zone is slow to work through. A London day only ever changes on the hour. */
function todayBy(clock: Clock): () => Day {
  let known = { hour: Number.NaN, day: '' };
  return () => {
    const hour = Math.floor(clock() / HOUR_MS);
    if (hour !== known.hour) known = { hour, day: dayAt(hour * HOUR_MS) };
    return known.day;
  };
}

export function openStore({
  dataDir,
  clock = Date.now,
  busyTimeoutMs = BUSY_TIMEOUT_MS,
}: StoreOptions): Store {
  createIfNew(dataDir);
  const db = openExisting(dataDir);
  unmarkAsNew(dataDir);
  try {
    migrate(db);
    indexChangedCustomers(db);
  } catch (error) {
    db.$client.close();
    throw error;
  }
  if (!db.select().from(firm).get()) db.insert(firm).values({ id: FIRM_ID, uid: randomUUID() }).run();
  const signingKey = keepMeta(db, 'signing-key', () => randomBytes(32).toString('base64url'));
  // So that an upgrade lists no install whose time had already run out.
  keepMeta(db, INSTALLS_LISTED_FROM, () => addDays(dayAt(clock()), -DAYS_TO_REGISTER));
  db.$client.pragma(`journal_size_limit = ${LOG_LIMIT_BYTES}`);
  db.$client.pragma(`busy_timeout = ${busyTimeoutMs}`);
  return {
    db,
    dataDir,
    clock,
    today: todayBy(clock),
    signingKey,
    afterCommit: [],
    makesRoom: false,
    sendsEmail: false,
    commitListeners: new Set(),
    forgetListeners: new Set(),
    loss: watchForLoss(dataDir),
    close: () => db.$client.close(),
  };
}
