import path from 'node:path';
import * as z from 'zod';
import { namesIn, readJson } from './durable-files.ts';

// A backup folder holds `uploads/`, which its backups share, and one folder for each backup, named for its
// time. That holds the database and a manifest, and takes its name only once it is whole.

const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)$/;

const manifestSchema = z.object({
  /** The uid of the firm, which stays the same through restores. */
  firm: z.string(),
  release: z.string(),
  database: z.object({ sizeBytes: z.int(), sha256: z.string() }),
  /** Uploads that were already missing or damaged in the data folder, and so are not in the backup. */
  lostUploads: z.array(z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function manifestFile(backup: string): string {
  return path.join(backup, 'manifest.json');
}

export function readManifest(backup: string): Manifest | undefined {
  return readJson(manifestFile(backup), manifestSchema);
}

export function isBackupName(name: string): boolean {
  return BACKUP_NAME.test(name);
}

/** The backups in a folder, newest first. */
export async function backupsIn(folder: string): Promise<string[]> {
  const names = (await namesIn(folder)).filter(isBackupName);
  return names
    .toSorted()
    .toReversed()
    .map((name) => path.join(folder, name));
}

export function takenAt(backup: string): number {
  return Date.parse(path.basename(backup).replace(BACKUP_NAME, '$1:$2:$3'));
}

/** A time as a folder's name. Windows and its network shares allow no colon. */
export function nameForTime(moment: number): string {
  return new Date(moment).toISOString().replaceAll(':', '');
}

/** Holds what must outlive a restore, and so cannot be in the database. */
export function upkeepFolder(dataDir: string): string {
  return path.join(dataDir, 'upkeep');
}

/** Where a restore copies and checks a backup, before it takes the place of the current data. */
export function restoringFolder(dataDir: string): string {
  return path.join(dataDir, 'restoring');
}
