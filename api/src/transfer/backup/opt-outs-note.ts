import path from 'node:path';
import * as z from 'zod';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { accountKind, customerKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { readJson, replaceJson } from './durable-files.ts';
import { firmUid } from './inspect.ts';
import { keepNote } from './keep-note.ts';
import { upkeepFolder } from './layout.ts';

// Who has opted out of reminders is kept in a file as well, so that it outlives a restore. It holds only random uids.

/** With the records that were merged into them, which a backup may have apart. */
const optedOut = (kind: 'customer' | 'account'): string =>
  `select uid from ${kind}s where no_reminders = 1 union all
    select gone_uid from ${kind}s cross join merges on kind = '${kind}' and into_id = id where no_reminders = 1`;

/** As one text, because it is read after every commit. */
const selectOptOuts = prepared(({ $client: client }) =>
  client
    .prepare<[], string>(
      `select json_group_array(uid) from (${optedOut('customer')} union all ${optedOut('account')})`,
    )
    .pluck(),
);

const optOutsText = (db: Db): string => selectOptOuts(db).get() ?? '[]';

export function optOutsIn(db: Db): string[] {
  return JSON.parse(optOutsText(db)) as string[];
}

function noteFile(dataDir: string, firm: string): string {
  return path.join(upkeepFolder(dataDir), `opt-outs-${encodeURIComponent(firm)}.json`);
}

export function notedOptOuts(dataDir: string, firm: string): string[] {
  return readJson(noteFile(dataDir, firm), z.array(z.string())) ?? [];
}

function stillReminded(db: Db, uid: string): boolean {
  const customer = customerKind.findByUid(db, uid);
  return !customer?.forgottenOn && (customer ?? accountKind.findByUid(db, uid))?.noReminders === false;
}

export function optOutAgain(write: Write, uids: string[]): void {
  const { db } = write;
  for (const uid of new Set(uids.filter((each) => stillReminded(db, each)))) {
    const customer = customerKind.findByUid(db, uid);
    if (customer) updateRow(write, customerKind, customer, { noReminders: true });
    else updateRow(write, accountKind, accountKind.getByUid(db, uid), { noReminders: true });
  }
}

/** Starts by opting out whoever the note has, since the database may have been put back by hand. */
export function keepNoteOfOptOuts(store: Store, onFault: (error: unknown) => void): () => void {
  const { db, dataDir } = store;
  const firm = firmUid(db);
  const noted = notedOptOuts(dataDir, firm);
  if (noted.some((uid) => stillReminded(db, uid)))
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => optOutAgain(write, noted));

  const write = (text: string): void => replaceJson(noteFile(dataDir, firm), JSON.parse(text));
  return keepNote(store, { noted: JSON.stringify(noted), read: optOutsText, write }, onFault);
}
