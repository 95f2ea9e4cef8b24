import { mkdirSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { asProblem } from '../platform/problem.ts';

export const LOCK_FILE_NAME = 'pilotlight.lock';

// A connection that is garbage collected lets go of its lock, so each is kept here until it is released.
const held = new Map<Database.Database, string>();

/**
 * Gives a function that releases the folder, or throws `refusal`. The lock is the operating system's,
 * on an empty SQLite file, so it goes when its holder does, however that ends.
 */
export function holdFolder(folder: string, refusal: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(path.join(folder, LOCK_FILE_NAME), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw asProblem(error)?.code === 'busy' ? new Error(refusal) : error;
  }
  held.set(lock, path.resolve(folder));
  return () => {
    held.delete(lock);
    lock.close();
  };
}

/** Holds the folder for one piece of work, unless this thread holds it already. */
export function holdForNow(folder: string, refusal: string): Disposable {
  const isHeld = [...held.values()].includes(path.resolve(folder));
  return { [Symbol.dispose]: isHeld ? () => {} : holdFolder(folder, refusal) };
}

/** For whatever must have the data folder to itself: the server, and a restore. */
export function holdDataFolder(dataDir: string): () => void {
  return holdFolder(
    dataDir,
    `Another Pilotlight is using ${dataDir}: a running server, or a restore. Stop it first.`,
  );
}
