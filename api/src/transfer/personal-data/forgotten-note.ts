import path from 'node:path';
import * as z from 'zod';
import { forgetAgain, forgottenListIn } from '../../features/forgetting/forget-again.ts';
import type { ForgottenList } from '../../features/forgetting/forget-again.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import type { Store } from '../../store/store.ts';
import { FORGOTTEN_KINDS } from '../../store/tables/forgotten.ts';
import { flushFolder } from '../../store/uploads.ts';
import { wipe } from '../../store/wipe.ts';
import { runCommand } from '../../store/write.ts';
import { readJson, replaceJson } from '../backup/durable-files.ts';
import { firmUid } from '../backup/inspect.ts';
import { upkeepFolder } from '../backup/layout.ts';

// The list is kept in a file as well as in the database, so that it outlives a restore. It holds only random uids.

const listSchema = z.record(
  z.string(),
  z.array(z.object({ uid: z.string(), kind: z.enum(FORGOTTEN_KINDS) })),
);

function noteFile(dataDir: string, firm: string): string {
  return path.join(upkeepFolder(dataDir), `forgotten-${encodeURIComponent(firm)}.json`);
}

export function notedAsForgotten(dataDir: string, firm: string): ForgottenList {
  return readJson(noteFile(dataDir, firm), listSchema) ?? {};
}

function combined(lists: ForgottenList[]): ForgottenList {
  const all: ForgottenList = {};
  for (const [customerUid, uids] of lists.flatMap((list) => Object.entries(list))) {
    const byUid = new Map([...(all[customerUid] ?? []), ...uids].map((each) => [each.uid, each]));
    all[customerUid] = [...byUid.values()];
  }
  return all;
}

/** Adds to the file whoever this database has forgotten. Nobody is ever taken off it. */
export async function noteForgotten({ db, dataDir }: Store): Promise<void> {
  const firm = firmUid(db);
  const noted = notedAsForgotten(dataDir, firm);
  const list = combined([noted, forgottenListIn(db)]);
  if (JSON.stringify(list) === JSON.stringify(noted)) return;
  replaceJson(noteFile(dataDir, firm), list);
  for (const folder of [upkeepFolder(dataDir), dataDir]) await flushFolder(folder);
}

/** What must follow an erasure's commit. */
export async function finishForgetting(store: Store): Promise<void> {
  await noteForgotten(store);
  await wipe(store);
}

export function forgetListed(store: Store, lists: ForgottenList[]): void {
  const list = combined(lists);
  if (Object.keys(list).length > 0)
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => forgetAgain(write, list));
}

/** For each start, since the database may have been put back by hand, or the last server killed before it had wiped. */
export async function keepForgotten(store: Store): Promise<void> {
  forgetListed(store, [notedAsForgotten(store.dataDir, firmUid(store.db))]);
  // Nothing that is left can be served, so no fault here need stop the server. It tries again, and logs it then.
  await finishForgetting(store).catch(() => {});
}
