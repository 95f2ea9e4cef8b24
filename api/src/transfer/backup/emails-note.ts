import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { eq } from 'drizzle-orm';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { prepared } from '../../store/database.ts';
import { messageKind } from '../../store/message-records.ts';
import type { Store } from '../../store/store.ts';
import { messages } from '../../store/tables/messages.ts';
import { runCommand } from '../../store/write.ts';
import { parseJson, replaceText } from './durable-files.ts';
import { fateOf, fateSchema, latestFates, learnFates, newsTo } from './email-fates.ts';
import type { Fate } from './email-fates.ts';
import { firmUid } from './inspect.ts';
import { keepNote } from './keep-note.ts';
import { upkeepFolder } from './layout.ts';

// Each email gets a line in a file as it is handed over, and another with the answer, so that this outlives a restore.

/** Longer than the furthest ahead that a reminder goes by itself. */
export const REMEMBERED_MS = 90 * 24 * 60 * 60_000;

const selectInFlight = prepared((db) =>
  db.select({ id: messages.id }).from(messages).where(eq(messages.state, 'sending')).prepare(),
);

function noteFile(dataDir: string, firm: string): string {
  return path.join(upkeepFolder(dataDir), `emails-${encodeURIComponent(firm)}.jsonl`);
}

/** Each starts with a line break, so that one which was cut short spoils no other. */
const asLines = (fates: Fate[]): string => fates.map((fate) => `\n${JSON.stringify(fate)}`).join('');

export function notedFates(dataDir: string, firm: string): Fate[] {
  const file = noteFile(dataDir, firm);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.flatMap((line) => parseJson(line, fateSchema) ?? []);
}

/** Starts by telling the database whatever the note knows better, since it may have been put back by hand. */
export function keepNoteOfEmails(store: Store, onFault: (error: unknown) => void): () => void {
  const { db, dataDir } = store;
  const firm = firmUid(db);
  const file = noteFile(dataDir, firm);
  const noted = notedFates(dataDir, firm);
  if (newsTo(db, noted).length > 0)
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => learnFates(write, noted));

  const kept = latestFates(noted).filter(({ triedAt }) => (triedAt ?? 0) > store.clock() - REMEMBERED_MS);
  try {
    if (kept.length < noted.length) replaceText(file, asLines(kept));
  } catch (error) {
    onFault(error);
  }

  let before: { id: number }[] = [];
  const write = (inFlight: { id: number }[]): void => {
    const rows = [...before, ...inFlight].flatMap(({ id }) => messageKind.find(db, id) ?? []);
    mkdirSync(path.dirname(file), { recursive: true });
    appendFileSync(file, asLines(rows.map((row) => fateOf(db, row))));
    before = inFlight;
  };
  return keepNote(store, { noted: before, read: () => selectInFlight(db).all(), write }, onFault);
}
