import path from 'node:path';
import { backupStatusSchema } from '@pilotlight/sync-protocol/wire/backup';
import type { BackupStatus } from '@pilotlight/sync-protocol/wire/backup';
import { withSpareRoom } from '../../store/spare-room.ts';
import { readJson, replaceJson } from './durable-files.ts';
import { upkeepFolder } from './layout.ts';

// A file, so that a backup needs no write lock and can report a database that will not open.

function statusFile(dataDir: string): string {
  return path.join(upkeepFolder(dataDir), 'last-backup.json');
}

export function readBackupStatus(dataDir: string): BackupStatus {
  return readJson(statusFile(dataDir), backupStatusSchema) ?? { last: null, fault: null };
}

/** Gives the reason if the note could not be written, which must not hide how the backup itself went. */
export function noteBackupStatus(dataDir: string, change: Partial<BackupStatus>): string | undefined {
  try {
    withSpareRoom(dataDir, () =>
      replaceJson(statusFile(dataDir), { ...readBackupStatus(dataDir), ...change }),
    );
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
