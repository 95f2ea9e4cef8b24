import type { Clock } from '../platform/clock.ts';
import { isNewFolder, openDraft, requireDatabase } from '../store/folder-state.ts';
import { readMeta, writeMeta } from '../store/meta.ts';
import { openToRead } from '../store/soundness.ts';
import { createIfNew, openStore } from '../store/store.ts';
import type { FirmSize } from './firm/size.ts';

const MARK_KEY = 'demo';
const FILLING_CACHE_KIB = 32 * 1024;

export interface FillOptions extends FirmSize {
  clock?: Clock;
  onProgress?(this: void, line: string): void;
}

/** Fills a folder that holds no data yet. The firm is made to one side, so a run cut short leaves none. */
export async function fillDemoFolder(dataDir: string, options: FillOptions): Promise<void> {
  if (!isNewFolder(dataDir)) {
    requireDatabase(dataDir);
    throw new Error(`${dataDir} already holds data. Delete it, or set DATA_DIR to an empty folder.`);
  }
  const { inventFirm } = await import('./firm/invent.ts');
  using draft = openDraft(dataDir);
  const store = openStore({ dataDir: draft.folder, clock: options.clock });
  try {
    // A write-ahead log would hold a second copy of everything.
    store.db.$client.pragma('journal_mode = TRUNCATE');
    store.db.$client.pragma(`cache_size = -${FILLING_CACHE_KIB}`);
    writeMeta(store.db, MARK_KEY, 'yes');
    await inventFirm(store, options, options.onProgress ?? (() => {}));
    store.db.$client.pragma('journal_mode = WAL');
  } finally {
    store.close();
  }
  draft.moveIn();
}

/** A demo with nothing invented in it, for a firm's own spreadsheet to go into. */
export function makeEmptyDemo(dataDir: string): void {
  createIfNew(dataDir, (db) => writeMeta(db, MARK_KEY, 'yes'));
}

/** It only reads, so a real firm's database is not even migrated. */
export function requireDemoDatabase(dataDir: string): void {
  using db = openToRead(dataDir);
  if (readMeta(db, MARK_KEY)) return;
  throw new Error(
    `${dataDir} was not made as a demo, and the demo's sign-in lets anyone in. ` +
      'Set AUTH_ISSUER to serve it, or set DATA_DIR to an empty folder for the demo.',
  );
}
