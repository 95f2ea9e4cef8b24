import { stat } from 'node:fs/promises';
import { connect } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { openToRead } from '../../store/soundness.ts';
import { findUpload, uploadFile } from '../../store/uploads.ts';
import { copyChecked, soundnessOf } from './durable-files.ts';
import type { Soundness } from './durable-files.ts';
import { eachUpload } from './inspect.ts';
import type { ListedUpload, Progress } from './inspect.ts';

const MAX_ROUNDS = 100;
const PAGES_PER_STEP = 2000;

export interface SnapshotOptions {
  dataDir: string;
  /** The backup folder, whose uploads are brought up to date. */
  folder: string;
  /** Trusts an upload that is already in the backup if its size is right. */
  quick?: boolean;
  progress: Progress;
}

export interface SnapshotUploads {
  uploads: number;
  uploadBytes: number;
  /** How many this run copied. */
  copied: number;
  /** How many of those took the place of a damaged copy. */
  mended: number;
  lost: string[];
}

async function earlierCopy({ folder, quick }: SnapshotOptions, upload: ListedUpload): Promise<Soundness> {
  const file = uploadFile(folder, upload.path);
  if (!quick) return soundnessOf(file, upload);
  const found = await stat(file).catch(() => null);
  if (!found) return 'missing';
  return found.size === upload.sizeBytes ? 'sound' : 'damaged';
}

/**
 * Leaves `db` in a read transaction whose every upload is in the backup. The server may delete one between
 * its listing and its copying, so this looks again, at less each time, until a round misses none.
 */
async function pinWithUploads(db: Db, options: SnapshotOptions): Promise<SnapshotUploads> {
  const { dataDir, folder, progress } = options;
  using latest = openToRead(dataDir);
  const safe = new Set<string>();
  let copied = 0;
  let mended = 0;

  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const tally = { uploads: 0, uploadBytes: 0, lost: [] as string[] };
    let overtaken = false;
    // The first round can take hours, and SQLite's log would grow for as long as a transaction was open.
    if (round > 0) db.$client.exec('BEGIN');
    await eachUpload(db, progress, async (upload) => {
      const { path } = upload;
      const earlier = safe.has(path) ? 'sound' : await earlierCopy(options, upload);
      if (earlier !== 'sound') {
        if ((await copyChecked(uploadFile(dataDir, path), uploadFile(folder, path), upload)) !== 'sound') {
          if (findUpload(latest, path)) tally.lost.push(path);
          else overtaken = true;
          return;
        }
        copied += 1;
        if (earlier === 'damaged') mended += 1;
      }
      safe.add(path);
      tally.uploads += 1;
      tally.uploadBytes += upload.sizeBytes;
    });
    if (round === 0) continue;
    if (!overtaken) return { ...tally, copied, mended };
    db.$client.exec('ROLLBACK');
  }
  throw new Error('Uploads are being deleted faster than they can be copied. Try again at a quieter time.');
}

/** Copies the database as it is at one moment to `file`, and that moment's uploads to the backup folder. */
export async function takeSnapshot(file: string, options: SnapshotOptions): Promise<SnapshotUploads> {
  using db = openToRead(options.dataDir);
  const uploads = await pinWithUploads(db, options);
  // Outside a transaction SQLite would start the copy again after each write, and might never finish.
  await db.$client.backup(file, {
    progress({ totalPages, remainingPages }) {
      options.progress(`Database: ${Math.floor(100 - (100 * remainingPages) / totalPages)}%`);
      return PAGES_PER_STEP;
    },
  });

  // Without a log it is one file, which can be read from a disk that cannot be written to.
  const copy = connect(file).$client;
  try {
    copy.pragma('journal_mode = DELETE');
  } finally {
    copy.close();
  }
  return uploads;
}
