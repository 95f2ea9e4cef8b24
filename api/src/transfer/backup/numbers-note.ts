import path from 'node:path';
import { furthest, runsBeyond, runsIn, runsSchema } from '../../features/invoices/given-numbers.ts';
import type { Run } from '../../features/invoices/given-numbers.ts';
import { passGivenNumbers } from '../../features/invoices/numbers.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Store } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import { readJson, replaceJson } from './durable-files.ts';
import { firmUid } from './inspect.ts';
import { keepNote } from './keep-note.ts';
import { upkeepFolder } from './layout.ts';

// Which numbers have been given is kept in a file as well as in the database, so that it outlives a restore.

function noteFile(dataDir: string, firm: string): string {
  return path.join(upkeepFolder(dataDir), `numbers-${encodeURIComponent(firm)}.json`);
}

export function notedRuns(dataDir: string, firm: string): Run[] {
  return readJson(noteFile(dataDir, firm), runsSchema) ?? [];
}

/** The note only ever goes forwards. */
export function noteRuns(dataDir: string, firm: string, runs: Run[]): void {
  const noted = notedRuns(dataDir, firm);
  if (runsBeyond(noted, runs).length > 0) replaceJson(noteFile(dataDir, firm), furthest([...noted, ...runs]));
}

/**
 * Starts by bringing the database and the note up to each other, since one may have been put back by hand, or the
 * last server killed before it wrote the other. From then on a number is noted before any reply can carry it.
 */
export function keepNoteOfNumbers(store: Store, onFault: (error: unknown) => void): () => void {
  const { db, dataDir } = store;
  const firm = firmUid(db);
  const known = notedRuns(dataDir, firm);
  if (runsBeyond(runsIn(db), known).length > 0)
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => passGivenNumbers(write, known));

  const write = (runs: Run[]): void => noteRuns(dataDir, firm, runs);
  return keepNote(store, { noted: known, read: runsIn, write }, onFault);
}
