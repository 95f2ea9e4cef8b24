import type { OperationResult } from '@pilotlight/sync-protocol/wire/push';
import { and, gte, lt } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { among } from '../../store/lists.ts';
import { receipts } from '../../store/tables/sync.ts';
import { ERASED_ANSWER } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { NOT_KEPT } from './figures.ts';
import type { Holdings } from './holdings.ts';

const REST_KEYS = '["rest",';

const keyStartsWith = (start: string): SQL | undefined =>
  and(gte(receipts.key, start), lt(receipts.key, `${start}\u{10FFFF}`));

/** Whether any part of an answer is about them. A batch's may be about others too, and goes as a whole. */
function mentionTest(held: Holdings): (answer: unknown) => boolean {
  const jobIds = new Set([...held.jobIds, ...held.deletedJobIds, ...held.formerJobIds]);
  const accountIds = new Set(held.accounts.flatMap(({ ids, isErased }) => (isErased ? ids : [])));
  const known: Record<string, { has(value: never): boolean }> = {
    uid: held.uids,
    customer_id: new Set(held.customerIds),
    item_id: jobIds,
    account_id: accountIds,
    invoice_id: new Set([...held.money.own, ...held.money.others].map(({ id }) => id)),
  };
  const mentions = (answer: unknown): boolean => {
    if (typeof answer !== 'object' || answer === null) return false;
    const fields: Record<string, unknown> = { ...answer };
    // An import's problems quote cells, with nothing to say whose they are.
    if ('row' in fields) return true;
    // So does an email to an account, which may list their home.
    if ('attachments' in fields && fields.customer_id === null) return true;
    if ('homes' in fields && accountIds.has(fields.id as number)) return true;
    return Object.entries(fields).some(
      ([name, value]) => known[name]?.has(value as never) || mentions(value),
    );
  };
  return mentions;
}

/** The keys stay, so that a repeat still does nothing. */
export function eraseReceipts({ db }: Write, held: Holdings): void {
  const mentions = mentionTest(held);
  const query = db.select().from(receipts).where(keyStartsWith(REST_KEYS)).toSQL();
  const keys: string[] = [];
  for (const { key, answer } of db.$client
    .prepare<unknown[], typeof receipts.$inferSelect>(query.sql)
    .iterate(query.params))
    if (answer !== ERASED_ANSWER && mentions(JSON.parse(answer))) keys.push(key);
  db.update(receipts).set({ answer: ERASED_ANSWER }).where(among(receipts.key, keys)).run();

  // Only parked work's answer has words, and it would tell the phone that the office still has the work.
  for (const { operation } of held.parked.theirs.filter(({ stays }) => !stays)) {
    const result: OperationResult = { id: operation.id, outcome: 'applied', reason: NOT_KEPT };
    db.update(receipts)
      .set({ answer: JSON.stringify(result) })
      .where(keyStartsWith(`${operation.id} `))
      .run();
  }
}
