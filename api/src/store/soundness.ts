import { codeOf } from '../platform/problem.ts';
import { connect } from './database.ts';
import type { Db } from './database.ts';
import { databaseFile, LOST_CODE, LostDatabase, requireDatabase } from './folder-state.ts';
import { schemaAge } from './migrate.ts';
import { withSpareRoom } from './spare-room.ts';

/** Opens a folder's database as it is, and never makes or upgrades one. */
export function openExisting(folder: string, { readonly = false } = {}): Db & Disposable {
  requireDatabase(folder);
  // Even a reader makes a small file beside the database, if it is the first.
  const db = withSpareRoom(folder, () => connect(databaseFile(folder), { readonly }));
  const close = (): void => void db.$client.close();
  if (schemaAge(db) === 'empty') {
    close();
    throw new LostDatabase('a file that holds no Pilotlight data');
  }
  return Object.assign(db, { [Symbol.dispose]: close });
}

export function openToRead(folder: string): Db & Disposable {
  return openExisting(folder, { readonly: true });
}

/** The same fault in our words, if it is one that only a restore mends. A failed write is not: the disk may be full. */
export function asLoss(error: unknown): LostDatabase | null {
  if (error instanceof LostDatabase) return error;
  if (codeOf(error) === LOST_CODE) return new LostDatabase('lost or damaged');
  if (!/^SQLITE_(?:CORRUPT|NOTADB|IOERR_(?:READ|SHORT_READ|CORRUPTFS|DATA))/.test(codeOf(error))) return null;
  const { message, cause } = error as Error;
  return new LostDatabase(`damaged (${cause instanceof Error ? cause.message : message})`);
}

/** Reads every page. The quick check does not compare each index with its table, which is most of the time. */
export function requireUndamaged(db: Db, check: 'quick_check' | 'integrity_check'): void {
  const found = db.$client.prepare<[], string>(`pragma ${check}(3)`).pluck().all().join('; ');
  if (found !== 'ok') throw new LostDatabase(`damaged (${found.replaceAll('\n', ' ')})`);
}
