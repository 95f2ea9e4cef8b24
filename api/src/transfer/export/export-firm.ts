import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { asLoss } from '../../store/soundness.ts';
import type { Store } from '../../store/store.ts';
import { findUpload } from '../../store/uploads.ts';
import { exportBooks, unprintedPapers } from './books.ts';
import type { Unprinted } from './books.ts';
import { exportLists } from './lists.ts';
import { exportTables } from './tables.ts';
import { exportUploads } from './uploads.ts';
import { exportWarranties } from './warranties.ts';

export interface Exported {
  /** How many rows each file has, by its name without `.csv`. */
  rows: Map<string, number>;
  /** Uploads that someone deleted while the export ran. */
  deleted: Upload[];
  /** Uploads that the database lists and the data folder lacks. */
  lost: Upload[];
  /** Invoices and credit notes whose PDF had yet to be made, for `exportUnprinted`. */
  unprinted: Unprinted[];
  /** Says which files stop short at damage in the database, if any do. The folder holds a copy. */
  incomplete?: string;
}

function noteIncomplete(folder: string, names: string[], rows: Exported['rows']): string {
  const note = [
    'This export is incomplete. These files lack rows, because the database is damaged:',
    ...names.map((name) => `  ${name}.csv stops after ${counted(rows.get(name) ?? 0, 'row')}`),
    ...(names.includes('uploads') ? ["The uploads that it lacks are in the data folder's uploads/."] : []),
    'Every other file was read to its end.',
  ].join('\n');
  writeFileSync(path.join(folder, 'INCOMPLETE.txt'), `${note}\n`);
  return note;
}

function prepareFolder(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new Error(`${folder} is not an empty folder. Choose a new one, so that nothing is overwritten.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Writes everything as it stood at one moment, whatever a running server commits meanwhile. */
export function exportFirm(
  store: Store,
  folder: string,
  onProgress?: (name: string, rows: number) => void,
): Exported {
  const { db } = store;
  prepareFolder(folder);
  const rows = new Map<string, number>();
  const wrote = (name: string, count: number): void => {
    const total = (rows.get(name) ?? 0) + count;
    rows.set(name, total);
    onProgress?.(name, total);
  };
  const cutShort: string[] = [];
  const rescue = (name: string, write: () => void): void => {
    try {
      write();
    } catch (error) {
      if (!asLoss(error)) throw error;
      cutShort.push(name);
    }
  };
  const exporting = { db, today: store.today(), folder, wrote, rescue };
  try {
    let missing: Upload[] = [];
    let unprinted: Unprinted[] = [];
    db.$client.exec('begin');
    try {
      // First, because the snapshot keeps an upload's row but cannot keep its bytes.
      rescue('uploads', () => (missing = exportUploads(exporting, store.dataDir)));
      exportLists(exporting);
      exportTables(exporting);
      exportWarranties(exporting);
      exportBooks(exporting);
      if (cutShort.length === 0) rescue('printouts', () => (unprinted = unprintedPapers(db)));
    } finally {
      // SQLite refuses to commit a transaction that has met damage, even one that only read.
      if (db.$client.inTransaction) db.$client.exec('rollback');
    }
    if (cutShort.length > 0)
      return {
        rows,
        lost: missing,
        deleted: [],
        unprinted,
        incomplete: noteIncomplete(folder, cutShort, rows),
      };
    const { lost = [], deleted = [] } = Object.groupBy(missing, (upload) =>
      findUpload(db, upload.path) ? 'lost' : 'deleted',
    );
    return { rows, lost, deleted, unprinted };
  } catch (error) {
    // Half an export could be taken for a whole one.
    for (const name of readdirSync(folder)) rmSync(path.join(folder, name), { recursive: true, force: true });
    throw error;
  }
}
