import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { Problem } from '../platform/problem.ts';
import type { Db } from './database.ts';
import { freeBytes } from './free-space.ts';
import { emptyLog } from './log.ts';
import { readMeta, writeMeta } from './meta.ts';
import type { Store } from './store.ts';
import { meta } from './tables/firm.ts';

// SQLite leaves old copies of a row in free pages, in the slack of other pages, in the search index and in its log.
// The step still to do is noted with the erasure itself, so that a kill or a full disk only puts it off.

const KEY = 'wipe-owed';

/** Long enough for any list to end, and too short for a backup. */
const LOG_WAIT_MS = 5000;
const LOG_TRY_MS = 500;

export function oweWipe(db: Db): void {
  writeMeta(db, KEY, 'pages');
}

export function isWipeOwed(db: Db): boolean {
  return readMeta(db, KEY) !== undefined;
}

function rewritePages({ db, dataDir }: Store): void {
  const client = db.$client;
  // Trying anyway would fill the disk, and refuse everyone's work, at each attempt.
  if (freeBytes(dataDir) < statSync(client.name).size) throw new Problem('disk-full');
  try {
    client.exec(`insert into customer_search (customer_search) values ('rebuild')`);
    client.exec('vacuum');
  } catch (error) {
    emptyLog(db);
    throw error;
  }
  writeMeta(db, KEY, 'log');
}

/** Until the log has been moved in, the file still has its old pages. Saves get a turn between tries. */
async function moveLogIn(db: Db): Promise<void> {
  for (let waitedMs = 0; waitedMs < LOG_WAIT_MS; waitedMs += 2 * LOG_TRY_MS) {
    if (emptyLog(db, { waitMs: LOG_TRY_MS })) return;
    // oxlint-disable-next-line no-await-in-loop -- the pause between tries is the point
    await setTimeout(LOG_TRY_MS);
  }
  throw new Problem('busy');
}

/** Writes the whole database afresh, if that is owed. It holds the write lock meanwhile. */
export async function wipe(store: Store): Promise<void> {
  const { db } = store;
  if (readMeta(db, KEY) === 'pages') rewritePages(store);
  if (!isWipeOwed(db)) return;
  await moveLogIn(db);
  db.delete(meta).where(eq(meta.key, KEY)).run();
}
