import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { LOCK_FILE_NAME } from './folder-lock.ts';
import { SPARE_ROOM_NAME } from './spare-room.ts';

// A folder with no database is either new or has lost it. Served as new, it would make every phone drop its copy.

const DATABASE_NAME = 'pilotlight.sqlite';

/** Made before anything else in a new folder, and removed once that has a whole database. */
const NEW_MARK = 'no-database-yet';

/** What any release leaves in a folder that it has used. */
const TRACES = [
  LOCK_FILE_NAME,
  SPARE_ROOM_NAME,
  `${DATABASE_NAME}-wal`,
  'before-upgrade',
  'importing',
  'incoming',
  'restoring',
  'set-aside',
  'upkeep',
];

export const LOST_CODE = 'DATABASE_LOST';

/** Only a restore mends this. */
export class LostDatabase extends Error {
  /** An error keeps its code between threads, and not its class. */
  readonly code = LOST_CODE;
  /** Ends the sentence "It is …". */
  readonly fault: string;

  constructor(fault: string) {
    super(`The database is ${fault}.`);
    this.fault = fault;
  }
}

export function databaseFile(dataDir: string): string {
  return path.join(dataDir, DATABASE_NAME);
}

export function isNewFolder(dataDir: string): boolean {
  const has = (name: string): boolean => existsSync(path.join(dataDir, name));
  if (has(DATABASE_NAME)) return false;
  if (has(NEW_MARK)) return true;
  const hasUploads = has('uploads') && readdirSync(path.join(dataDir, 'uploads')).length > 0;
  return !hasUploads && !TRACES.some(has);
}

/** Ask before opening it. SQLite takes a missing or zero-byte file for a new database, and deletes its log. */
export function requireDatabase(dataDir: string): void {
  if (isNewFolder(dataDir)) throw new Error(`There is no database in ${dataDir}.`);
  const file = statSync(databaseFile(dataDir), { throwIfNoEntry: false });
  if (!file) throw new LostDatabase('missing, though this folder has been used');
  if (file.size === 0) throw new LostDatabase('an empty file');
}

/** Call it before taking the lock, whose file would make the folder look used if this process were killed. */
export function markIfNew(dataDir: string): void {
  if (isNewFolder(dataDir)) mkdirSync(path.join(dataDir, NEW_MARK), { recursive: true, mode: 0o700 });
}

export function unmarkAsNew(dataDir: string): void {
  rmSync(path.join(dataDir, NEW_MARK), { recursive: true, force: true });
}

export interface Draft extends Disposable {
  folder: string;
  /** Close the draft's database first. */
  moveIn(): void;
}

/** A place to make a new folder's first data, so that a run which is killed leaves the folder new. */
export function openDraft(dataDir: string): Draft {
  markIfNew(dataDir);
  const folder = path.join(dataDir, NEW_MARK, 'draft');
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  discard();
  mkdirSync(folder, { mode: 0o700 });
  return {
    folder,
    moveIn() {
      // Copied, because an earlier draft may have been killed between these two steps.
      const uploads = path.join(folder, 'uploads');
      if (existsSync(uploads)) cpSync(uploads, path.join(dataDir, 'uploads'), { recursive: true });
      renameSync(databaseFile(folder), databaseFile(dataDir));
      unmarkAsNew(dataDir);
    },
    [Symbol.dispose]: discard,
  };
}
