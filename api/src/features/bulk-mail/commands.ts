import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, sql } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import type { Actor } from '../../platform/access.ts';
import { isForgotten } from '../../store/forgotten.ts';
import { lostValues } from '../../store/history.ts';
import { survivingUid } from '../../store/merges.ts';
import { accountKind, customerKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { runCommand } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { PRIORITY, queueMessage } from '../messages/queueing.ts';
import type { Batch } from './batch.ts';

const EMAILS_AT_ONCE = 8;
/** A pull takes several turns of the event loop, and with one turn between groups would wait for a group at each. */
const REST_MS = 8;

const turns = new WeakMap<Store, Promise<unknown>>();

/** A batch is planned from who has had a message so far, so two at once would both send to everyone. */
export function inTurn<Result>(store: Store, planAndQueue: () => Promise<Result>): Promise<Result> {
  const done = Promise.allSettled([turns.get(store)]).then(planAndQueue);
  turns.set(store, done);
  return done;
}

/** It was planned a moment ago, and somebody may have been deleted, merged or forgotten since. */
function isStillThere({ db }: Write, { matter, draft }: Batch['emails'][number]): boolean {
  const homes = [matter, ...draft.topics].flatMap(({ customerId }) => customerId ?? []);
  const isHere = (customerId: number): boolean =>
    customerKind.find(db, customerId) !== undefined && !isForgotten(db, { customerId });
  return (
    homes.every(isHere) && (matter.accountId === null || accountKind.find(db, matter.accountId) !== undefined)
  );
}

function queueSome(write: Write, emails: Batch['emails']): number {
  requireAccess(write.actor, 'admin');
  const kept = emails.filter((email) => isStillThere(write, email));
  for (const email of kept)
    queueMessage(write, { ...email, priority: PRIORITY.bulk, isAutomatic: write.source === 'system' });
  return kept.length;
}

/** A few at a time, so that phones go on syncing. If it is cut short, asking again queues only the rest. */
export async function queueBatch(
  store: Store,
  by: { actor: Actor; source: 'rest' | 'system' },
  emails: Batch['emails'],
): Promise<number> {
  let queued = 0;
  for (let start = 0; start < emails.length; start += EMAILS_AT_ONCE) {
    queued += runCommand(store, by, (write) => queueSome(write, emails.slice(start, start + EMAILS_AT_ONCE)));
    await sleep(REST_MS);
  }
  return queued;
}

/** Somebody with two homes on file means both, so every record with the same address opts out. */
export function optOut(write: Write, uid: string): void {
  const { db } = write;
  const now = survivingUid(db, uid);
  const owner = customerKind.findByUid(db, now) ?? accountKind.findByUid(db, now);
  if (owner && 'forgottenOn' in owner && owner.forgottenOn) return;
  // The record that was reminded may have been deleted as a duplicate.
  const email = owner?.email ?? lostValues(db, now)?.email?.from ?? '';
  const theirs = (table: typeof customers | typeof accounts): { id: number }[] => {
    const isSameAddress = sql`${email} <> '' and ${table.email} = ${email} collate nocase`;
    const matches = and(eq(table.noReminders, false), sql`(${table.uid} = ${now} or ${isSameAddress})`);
    return db.select({ id: table.id }).from(table).where(matches).all();
  };
  for (const { id } of theirs(customers))
    updateRow(write, customerKind, customerKind.get(db, id), { noReminders: true });
  for (const { id } of theirs(accounts))
    updateRow(write, accountKind, accountKind.get(db, id), { noReminders: true });
}
