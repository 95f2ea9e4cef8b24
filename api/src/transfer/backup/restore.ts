import { existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { NextNumbers } from '@pilotlight/sync-protocol/wire/numbers';
import Database from 'better-sqlite3';
import { forgottenListIn } from '../../features/forgetting/forget-again.ts';
import { runsIn } from '../../features/invoices/given-numbers.ts';
import { passGivenNumbers, readNextNumbers } from '../../features/invoices/numbers.ts';
import { holdAfterRestore } from '../../features/messages/commands.ts';
import { dropPushesAfterRestore } from '../../features/notifications/subscriptions.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Clock } from '../../platform/clock.ts';
import { asProblem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { holdDataFolder } from '../../store/folder-lock.ts';
import { unmarkAsNew } from '../../store/folder-state.ts';
import { openToRead } from '../../store/soundness.ts';
import { databaseFile, openStore } from '../../store/store.ts';
import { flushFolder } from '../../store/uploads.ts';
import { wipe } from '../../store/wipe.ts';
import { runCommand } from '../../store/write.ts';
import { forgetListed, notedAsForgotten } from '../personal-data/forgotten-note.ts';
import { holdUpkeep } from './backup.ts';
import { flushUploadFolders } from './durable-files.ts';
import { fatesIn, learnFates } from './email-fates.ts';
import { notedFates, REMEMBERED_MS } from './emails-note.ts';
import { firmUid } from './inspect.ts';
import { backupsIn, isBackupName, nameForTime, restoringFolder, takenAt } from './layout.ts';
import { notedRuns, noteRuns } from './numbers-note.ts';
import { notedOptOuts, optOutAgain, optOutsIn } from './opt-outs-note.ts';
import { notedShutOut, shutOutAgain, shutOutIn } from './shut-out.ts';
import { stage } from './stage.ts';
import type { StagedUploads, StageOptions } from './stage.ts';

const DATABASE = databaseFile('');

/** The log must go with its database: SQLite would replay it into the restored one. */
const DATA_NAMES = [DATABASE, `${DATABASE}-wal`, `${DATABASE}-shm`, `${DATABASE}-journal`, 'uploads'];

export interface RestoreOptions extends StageOptions {
  /** The folder of backups, or one backup in it. */
  folder: string;
  /** A backup's name. The newest is taken without one. */
  name?: string;
  clock?: Clock;
}

export interface RestoreResult extends StagedUploads {
  backup: string;
  /** Where the data that was there has gone, if there was any. */
  setAside: string | null;
  /** False when nothing here could say who has been shut out since the backup. */
  knewShutOut: boolean;
  /** Past every number that anything here knew to have been given. */
  nextNumbers: NextNumbers;
}

/** The folder's lock stops a server. This finds a command, such as an import, that has the database open. */
function requireUnused(dataDir: string): void {
  const file = databaseFile(dataDir);
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const client = new Database(file, { timeout: 0 });
  try {
    client.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
  } catch (error) {
    // Any other fault means a damaged database, which is what a restore is for.
    if (asProblem(error)?.code === 'busy') throw new Error(`A program has ${file} open. Stop it first.`);
  } finally {
    client.close();
  }
}

function readIfAble<List>(folder: string, read: (db: Db) => List): List | null {
  try {
    using db = openToRead(folder);
    return read(db);
  } catch {
    return null;
  }
}

async function moveData(from: string, to: string, names: string[]): Promise<boolean> {
  const present = names.filter((name) => existsSync(path.join(from, name)));
  if (present.length === 0) return false;
  await mkdir(to, { recursive: true });
  for (const name of present) await rename(path.join(from, name), path.join(to, name));
  for (const folder of [to, from]) await flushFolder(folder);
  return true;
}

function backupAskedFor({ folder, name }: RestoreOptions): Pick<RestoreOptions, 'folder' | 'name'> {
  const last = path.basename(folder);
  if (!isBackupName(last)) return { folder, name };
  if (name !== undefined && name !== last)
    throw new Error(`That names two backups, ${last} and ${name}. Leave out --backup.`);
  return { folder: path.dirname(folder), name: last };
}

/** The current data is not touched until the whole backup has been copied beside it and checked. */
export async function restore(options: RestoreOptions): Promise<RestoreResult> {
  const { dataDir, clock = Date.now } = options;
  const { folder, name } = backupAskedFor(options);
  const backups = await backupsIn(folder);
  const position = name === undefined ? 0 : backups.findIndex((backup) => path.basename(backup) === name);
  const backup = backups[position];
  if (!backup)
    throw new Error(`There is no backup ${name === undefined ? '' : `called ${name} `}in ${folder}.`);

  using _server = { [Symbol.dispose]: holdDataFolder(dataDir) };
  using _backups = holdUpkeep(dataDir);
  requireUnused(dataDir);
  // From here on a server must not take the folder for a new one, even if this fails.
  unmarkAsNew(dataDir);
  const staging = restoringFolder(dataDir);
  await rm(staging, { recursive: true, force: true });
  try {
    const { manifest, ...uploads } = await stage(
      { backup, earlier: backups[position + 1], staging },
      options,
    );

    const current = readIfAble(dataDir, shutOutIn);
    const noted = notedShutOut(dataDir, manifest.firm);
    const later = backups.slice(0, position);
    const inLaterBackups = later.flatMap((each) => readIfAble(each, shutOutIn) ?? []);
    const inNewerData = <Found>(read: (db: Db) => Found): Found[] =>
      [dataDir, ...later].flatMap(
        (each) => readIfAble(each, (db) => (firmUid(db) === manifest.firm ? [read(db)] : [])) ?? [],
      );
    const forgotten = inNewerData(forgottenListIn);
    noteRuns(dataDir, manifest.firm, inNewerData(runsIn).flat());
    const fates = inNewerData((db) => fatesIn(db, takenAt(backup) - REMEMBERED_MS)).flat();
    const optOuts = inNewerData(optOutsIn).flat();
    let nextNumbers: NextNumbers;
    const store = openStore({ dataDir: staging, clock });
    try {
      runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => {
        shutOutAgain(write, [...(current ?? []), ...noted, ...inLaterBackups]);
        dropPushesAfterRestore(write);
        passGivenNumbers(write, notedRuns(dataDir, manifest.firm), { isRestored: true });
        optOutAgain(write, [...notedOptOuts(dataDir, manifest.firm), ...optOuts]);
        learnFates(write, [...notedFates(dataDir, manifest.firm), ...fates]);
        holdAfterRestore(write);
      });
      nextNumbers = readNextNumbers(store.db);
      forgetListed(store, [notedAsForgotten(dataDir, manifest.firm), ...forgotten]);
      await wipe(store);
    } finally {
      store.close();
    }
    await flushUploadFolders(staging);

    const aside = path.join(dataDir, 'set-aside', nameForTime(clock()));
    const hadData = await moveData(dataDir, aside, DATA_NAMES);
    // The database goes in last, so a kill never leaves it without its uploads.
    await moveData(staging, dataDir, DATA_NAMES.toReversed());
    return {
      backup,
      setAside: hadData ? aside : null,
      ...uploads,
      knewShutOut: current !== null || noted.length > 0,
      nextNumbers,
    };
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
