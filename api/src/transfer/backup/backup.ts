import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import product from '../../../../package.json' with { type: 'json' };
import type { Clock } from '../../platform/clock.ts';
import { holdFolder } from '../../store/folder-lock.ts';
import { isNewFolder, LostDatabase } from '../../store/folder-state.ts';
import { asLoss, openToRead, requireUndamaged } from '../../store/soundness.ts';
import { withSpareRoom } from '../../store/spare-room.ts';
import { databaseFile } from '../../store/store.ts';
import { flushFolder } from '../../store/uploads.ts';
import { checksumOf, flushUploadFolders, replaceJson } from './durable-files.ts';
import { firmUid } from './inspect.ts';
import { backupsIn, manifestFile, nameForTime, readManifest, takenAt, upkeepFolder } from './layout.ts';
import type { Manifest } from './layout.ts';
import { prune } from './prune.ts';
import { takeSnapshot } from './snapshot.ts';
import type { SnapshotOptions, SnapshotUploads } from './snapshot.ts';
import { noteBackupStatus } from './status.ts';

export const BACKUPS_KEPT = 14;

export interface BackupOptions extends SnapshotOptions {
  keep?: number;
  clock?: Clock;
}

export interface BackupResult extends SnapshotUploads {
  backup: string;
  databaseBytes: number;
  pruned: number;
  /** Set when the backup is good but the data folder needs attention. */
  warning?: string;
  /** Why Settings could not be told of this backup. */
  notNoted?: string;
}

/** One backup or restore of a data folder runs at a time. */
export function holdUpkeep(dataDir: string): Disposable {
  const refusal = `A backup or restore of ${dataDir} is already running.`;
  return { [Symbol.dispose]: withSpareRoom(dataDir, () => holdFolder(upkeepFolder(dataDir), refusal)) };
}

/** Pruning in the wrong folder would delete live uploads, or a firm's real backups after a fresh install. */
async function requireOwnFolder(folder: string, firm: string): Promise<void> {
  if (existsSync(databaseFile(folder)))
    throw new Error(`${folder} holds a database. Give backups a folder of their own.`);
  const owners = (await backupsIn(folder)).map((backup) => readManifest(backup)?.firm);
  if (owners.some((owner) => owner !== undefined && owner !== firm)) {
    throw new Error(`${folder} holds backups of other data. Restore from it, or back up to another folder.`);
  }
}

/** A clock that has been put back must not make the new backup look like the oldest. */
async function nextBackup(folder: string, now: number): Promise<string> {
  const [newest] = await backupsIn(folder);
  return path.join(folder, nameForTime(newest ? Math.max(now, takenAt(newest) + 1) : now));
}

async function writeBackup(options: Required<BackupOptions>): Promise<BackupResult> {
  const { dataDir, folder, progress } = options;
  using source = openToRead(dataDir);
  const firm = firmUid(source);
  await requireOwnFolder(folder, firm);

  const unfinished = path.join(folder, '.unfinished');
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { recursive: true, mode: 0o700 });
  try {
    const uploads = await takeSnapshot(databaseFile(unfinished), options);
    progress('Verifying the copy of the database');
    {
      using copy = openToRead(unfinished);
      requireUndamaged(copy, 'integrity_check');
    }
    const database = await checksumOf(databaseFile(unfinished));
    const manifest: Manifest = { firm, release: product.version, database, lostUploads: uploads.lost };
    replaceJson(manifestFile(unfinished), manifest);
    await flushFolder(unfinished);
    await flushUploadFolders(folder);

    const backup = await nextBackup(folder, options.clock());
    await rename(unfinished, backup);
    await flushFolder(folder);
    const warning =
      uploads.lost.length === 0
        ? undefined
        : `Uploads left out because they are missing or damaged in the data folder: ${uploads.lost.length}. ` +
          'Run the check command to see which.';
    const pruned = await prune(folder, options.keep);
    return { ...uploads, backup, databaseBytes: database.sizeBytes, pruned, warning };
  } finally {
    await rm(unfinished, { recursive: true, force: true });
  }
}

/** Safe while the server runs. It only reads the database, and notes how it went for Settings. */
export async function backUp(given: BackupOptions): Promise<BackupResult> {
  const { dataDir, folder, keep = BACKUPS_KEPT, quick = false, clock = Date.now } = given;
  if (isNewFolder(dataDir)) throw new Error(`There is no database in ${dataDir} to back up.`);
  using _ = holdUpkeep(dataDir);
  try {
    const result = await writeBackup({ ...given, keep, quick, clock });
    const { databaseBytes, uploads, uploadBytes, warning } = result;
    const at = clock();
    const notNoted = noteBackupStatus(dataDir, {
      last: { at, folder, databaseBytes, uploads, uploadBytes },
      fault: warning ? { at, reason: warning } : null,
    });
    return { ...result, notNoted };
  } catch (error) {
    const fault = asLoss(error) ?? (error as Error);
    if (fault instanceof LostDatabase)
      fault.message += ' No backup was made, and earlier ones are untouched.';
    noteBackupStatus(dataDir, { fault: { at: clock(), reason: fault.message } });
    throw fault;
  }
}
