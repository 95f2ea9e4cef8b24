import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { MessageKind } from '@pilotlight/sync-protocol/records/message';
import { addDays, dayAt } from '@pilotlight/sync-protocol/rules/days';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { fillBlanks } from '@pilotlight/sync-protocol/rules/message-wording';
import { batchPreviewRest, MOST_IN_BATCH } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { BatchPreview } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, eq, isNull, max, sql } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { messages } from '../../store/tables/messages.ts';
import { payerDetails } from '../invoices/parties.ts';
import { addressOnRecord, draftFrom, wordingFor } from '../messages/drafts.ts';
import type { Draft } from '../messages/drafts.ts';
import type { AsOf, Facts, Matter } from '../messages/letters/letter.ts';

/** An agent has something new most days, and would tire of an email for each. */
const DAYS_BETWEEN_AUTOMATIC = 7;

export interface Batch {
  emails: { matter: Matter; draft: Draft; about: string }[];
  skips: BatchPreview['skips'];
}

export const payerKey = (payer: Payer): string => JSON.stringify(payerOf(payer));

export function hasAddress(db: Db, payer: Payer): boolean {
  return emailAddresses(payerDetails(db, payer).payerEmail).length > 0;
}

export function refuseTooMany(count: number, what: string): void {
  if (count <= MOST_IN_BATCH) return;
  const [most, asked] = [MOST_IN_BATCH, count].map((number) => number.toLocaleString('en-GB'));
  throw new Problem('invalid', `That is ${asked} ${what}, and ${most} can be taken at once. Choose fewer.`, {
    errors: {},
  });
}

export function emailOf(
  db: Db,
  { kind, payer, facts, about }: { kind: MessageKind; payer: Payer; facts: Facts; about: string },
): Batch['emails'][number] {
  const matter = { kind, ...payerOf(payer), periodFrom: null, periodTo: null, topics: [] };
  return { matter, draft: draftFrom(db, matter, facts), about };
}

export function hadAutomaticLately({ db, today }: AsOf, { kind, customerId, accountId }: Matter): boolean {
  const theirs =
    accountId === null ? eq(messages.customerId, customerId ?? 0) : eq(messages.accountId, accountId);
  const latest = db
    .select({ at: max(messages.queuedAt) })
    .from(messages)
    .where(
      and(
        theirs,
        sql`${messages.accountId} is ${accountId}`,
        eq(messages.kind, kind),
        isNull(messages.authorId),
      ),
    )
    .get()?.at;
  return typeof latest === 'number' && dayAt(latest) > addDays(today, -DAYS_BETWEEN_AUTOMATIC);
}

export function previewOf(db: Db, { emails, skips }: Batch): Rest<BatchPreview> {
  const firsts = [...Map.groupBy(emails, ({ matter }) => matter.kind).values()].flatMap((each) =>
    each.slice(0, 1),
  );
  return batchPreviewRest.write({
    emails: emails.map(({ matter, draft, about }) => ({
      ...matter,
      name: draft.name,
      to: addressOnRecord(draft),
      about,
    })),
    skips,
    samples: firsts.map(({ matter: { kind }, draft }) => ({
      kind,
      to: addressOnRecord(draft),
      ...fillBlanks(wordingFor(db, kind), draft.blanks),
    })),
  });
}
