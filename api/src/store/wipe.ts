import { eq } from 'drizzle-orm';
import { Problem } from '../platform/problem.ts';
import type { Db } from './database.ts';
import { readMeta, writeMeta } from './meta.ts';
import { meta } from './tables/firm.ts';

// SQLite leaves old copies of a row in free pages, in the slack of other pages, in the search index and in its log.
// The step still to do is noted with the erasure itself, so that a kill or a full disk only puts it off.

const KEY = 'wipe-owed';

export function oweWipe(db: Db): void {
  writeMeta(db, KEY, 'pages');
}

export function isWipeOwed(db: Db): boolean {
  return readMeta(db, KEY) !== undefined;
}

/** Writes the whole database afresh, if that is owed. It holds the write lock throughout, and needs room for two copies. */
export function wipe(db: Db): void {
  const client = db.$client;
  if (readMeta(db, KEY) === 'pages') {
    client.exec(`insert into customer_search (customer_search) values ('rebuild')`);
    client.exec('vacuum');
    writeMeta(db, KEY, 'log');
  }
  if (!isWipeOwed(db)) return;
  // Until the log has been moved in, the file still has its old pages. A long read, such as a backup, prevents that.
  const isBlocked = client.pragma('wal_checkpoint(truncate)', { simple: true });
  if (isBlocked) throw new Problem('busy');
  db.delete(meta).where(eq(meta.key, KEY)).run();
}
