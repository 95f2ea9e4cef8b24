import path from 'node:path';
import { schemaAge } from '../../store/migrate.ts';
import { openToRead } from '../../store/soundness.ts';
import { databaseFile } from '../../store/store.ts';
import { uploadFile } from '../../store/uploads.ts';
import { copyChecked } from './durable-files.ts';
import type { Soundness } from './durable-files.ts';
import { eachUpload, listedUploads } from './inspect.ts';
import type { Progress } from './inspect.ts';
import { readManifest } from './layout.ts';
import type { Manifest } from './layout.ts';

const UPLOADS_NAMED = 20;

export interface StageOptions {
  dataDir: string;
  /** Goes on when uploads in the backup are damaged or missing. */
  skipDamagedUploads?: boolean;
  progress: Progress;
}

export interface StagedUploads {
  /** How many were lost before the backup was taken, and still are. */
  lostUploads: number;
  /** How many the backup could not give and the data folder could. */
  rescuedUploads: number;
  /** Where each upload belongs that has gone bad in the backup and has no other sound copy. */
  missingUploads: string[];
}

interface Places {
  backup: string;
  /** The backup before it. */
  earlier?: string;
  staging: string;
}

type Faults = Map<string, Soundness>;

function adviceOn(earlier?: string): string {
  return earlier ? ` To try the one before it, add --backup ${path.basename(earlier)}` : '';
}

function damaged({ backup, earlier }: Places, fault: string): Error {
  return new Error(`The backup ${backup} is damaged: ${fault}. Nothing was changed.${adviceOn(earlier)}`);
}

/** Backups share their uploads, so an earlier one helps only if it needs none of these. */
function isFreeOf(faults: Faults, backup: string): boolean {
  try {
    using db = openToRead(backup);
    for (const upload of listedUploads(db)) if (faults.has(upload.path)) return false;
    return true;
  } catch {
    return false;
  }
}

function damagedUploads({ backup, earlier }: Places, faults: Faults): Error {
  const named = [...faults].slice(0, UPLOADS_NAMED);
  const lines = [
    `The backup ${backup} has damaged or missing uploads:`,
    ...named.map(([name, soundness]) => `  ${uploadFile(path.dirname(backup), name)} is ${soundness}`),
    ...(faults.size > named.length ? [`  and ${faults.size - named.length} more`] : []),
    'Nothing was changed. To restore everything else, with any sound copies of these that the data folder has, ' +
      `add --skip-damaged-uploads.${earlier && isFreeOf(faults, earlier) ? adviceOn(earlier) : ''}`,
  ];
  return new Error(lines.join('\n'));
}

/** Copies a backup to `staging`, checking every byte, or throws what is wrong with it. */
export async function stage(
  places: Places,
  { dataDir, skipDamagedUploads, progress }: StageOptions,
): Promise<StagedUploads & { manifest: Manifest }> {
  const { backup, staging } = places;
  const manifest = readManifest(backup);
  if (!manifest) throw damaged(places, 'its manifest is missing or cannot be read');
  progress('Copying the database');
  const database = await copyChecked(databaseFile(backup), databaseFile(staging), manifest.database);
  if (database !== 'sound') throw damaged(places, `its database is ${database}`);

  using db = openToRead(staging);
  if (schemaAge(db) === 'newer') {
    throw new Error(
      `${backup} was made by a newer release of Pilotlight (${manifest.release}). Install that first.`,
    );
  }
  const lost = new Set(manifest.lostUploads);
  const faults: Faults = new Map();
  const staged: StagedUploads = { lostUploads: 0, rescuedUploads: 0, missingUploads: [] };
  await eachUpload(db, progress, async (upload) => {
    const copyFrom = (root: string): Promise<Soundness> =>
      copyChecked(uploadFile(root, upload.path), uploadFile(staging, upload.path), upload);
    const soundness = await copyFrom(path.dirname(backup));
    if (soundness === 'sound') return;
    if (!lost.has(upload.path)) faults.set(upload.path, soundness);
    if ((await copyFrom(dataDir)) === 'sound') staged.rescuedUploads += 1;
    else if (lost.has(upload.path)) staged.lostUploads += 1;
    else staged.missingUploads.push(uploadFile(dataDir, upload.path));
  });
  if (faults.size > 0 && !skipDamagedUploads) throw damagedUploads(places, faults);
  return { ...staged, manifest };
}
