import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { readSettings } from '../platform/settings.ts';
import type { Settings } from '../platform/settings.ts';
import { holdDataFolder } from '../store/folder-lock.ts';
import { isNewFolder, markIfNew } from '../store/folder-state.ts';
import { schemaAge } from '../store/migrate.ts';
import { openToRead, requireUndamaged } from '../store/soundness.ts';
import { openStore } from '../store/store.ts';
import type { Store } from '../store/store.ts';

export function nearestExisting(place: string): string {
  return existsSync(place) ? place : nearestExisting(path.dirname(place));
}

/** Gives the whole path of a folder that exists or could be made. `what` starts the refusal: "DATA_DIR". */
export function folderAt(place: string, what: string): string {
  const folder = path.resolve(place);
  const nearest = nearestExisting(folder);
  if (!statSync(nearest).isDirectory())
    throw new Error(`${what} must be a folder, but ${nearest} is a file.`);
  return folder;
}

/** Every command starts here, so that nobody changes the wrong data folder without being told. */
export function announceSettings(): Settings {
  if (existsSync('.env')) process.loadEnvFile('.env');
  const settings = readSettings(process.env);
  console.log(`Data folder: ${settings.dataDir} (${settings.demo ? 'the demo' : 'not the demo'})`);
  folderAt(settings.dataDir, 'DATA_DIR');
  return settings;
}

/** A mistyped DATA_DIR looks just like a first start. */
export function announceNewDatabase(dataDir: string, holding = 'empty'): void {
  console.error(
    `There was no database in ${dataDir}, so a new, ${holding} one was made. If you expected data there, check DATA_DIR.`,
  );
}

/** Makes the folder if need be and keeps other servers out of it. Gives a function that lets it go. */
export function takeDataFolder(dataDir: string): () => void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (cause) {
    throw new Error(
      `Pilotlight cannot write to ${dataDir} (${(cause as NodeJS.ErrnoException).code}). ` +
        'Set DATA_DIR to a folder that this user may write to.',
      { cause },
    );
  }
  markIfNew(dataDir);
  return holdDataFolder(dataDir);
}

/** For whatever is about to write. Damage that is written over spreads, and the work is lost with it. */
export function refuseDamage(dataDir: string): void {
  if (isNewFolder(dataDir)) return;
  using db = openToRead(dataDir);
  requireUndamaged(db, 'quick_check');
}

export function needsUpgrade(dataDir: string): boolean {
  using db = openToRead(dataDir);
  return schemaAge(db) === 'older';
}

/** For a command that can run beside a server. It upgrades the database only if none is running, and says so. */
export function openBesideServer(dataDir: string): Store {
  const wasOlder = needsUpgrade(dataDir);
  const store = openStore({ dataDir });
  if (wasOlder) console.log('Upgraded the database for this release, as the next start would have.');
  return store;
}
