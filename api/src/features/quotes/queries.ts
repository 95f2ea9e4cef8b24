import type { PricedLine } from '@pilotlight/sync-protocol/records/line';
import type { QuoteTerms } from '@pilotlight/sync-protocol/records/quote';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { lineAmounts } from '@pilotlight/sync-protocol/rules/vat';
import type { Pricing } from '@pilotlight/sync-protocol/rules/vat';
import { and, eq, ne, sql } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { quotes } from '../../store/tables/quotes.ts';

export type QuoteRow = typeof quotes.$inferSelect;
export type SentRow = QuoteRow & { number: string; sentOn: Day; validUntil: Day; terms: QuoteTerms };

export function isSent(row: QuoteRow): row is SentRow {
  return row.number !== null;
}

export function sentRow(db: Db, id: number): SentRow {
  const row = quoteKind.get(db, id);
  if (!isSent(row)) throw new Problem('quote-state', 'This quote is still a draft. Mark it as sent first.');
  return row;
}

/** A sent quote's VAT goes by the firm as it was then. */
export function priced(row: QuoteRow, { seller }: QuoteTerms): Pricing & { lines: PricedLine[] } {
  const pricing = { chargesVat: seller.vatNumber !== '', pricesIncludeVat: row.pricesIncludeVat };
  return { ...pricing, lines: row.lines.map((line) => ({ ...line, ...lineAmounts(line, pricing) })) };
}

const selectAccepted = prepared((db) =>
  db
    .select()
    .from(quotes)
    .where(and(eq(quotes.workReportId, sql.placeholder('workReportId')), sql`+${quotes.state} = 'accepted'`))
    .prepare(),
);

/** The quote whose price a job is being done for. A job has one at most. */
export function acceptedQuoteOf(db: Db, workReportId: number): SentRow | undefined {
  return selectAccepted(db).all({ workReportId }).find(isSent);
}

/** A quote has one revision at most, which may still be a draft. */
export function revisionOf(db: Db, id: number): Pick<QuoteRow, 'id' | 'number'> | undefined {
  return db
    .select({ id: quotes.id, number: quotes.number })
    .from(quotes)
    .where(eq(quotes.revisesId, id))
    .get();
}

export function quotesForHome(db: Db, customerId: number): Pick<QuoteRow, 'id' | 'accountId'>[] {
  const { id, accountId } = quotes;
  return db.select({ id, accountId }).from(quotes).where(eq(quotes.customerId, customerId)).orderBy(id).all();
}

/** Whether an account has been quoted for any home but this one. */
export function hasQuoteElsewhere(db: Db, accountId: number, customerId: number): boolean {
  const elsewhere = and(eq(quotes.accountId, accountId), ne(quotes.customerId, customerId));
  return db.select({ id: quotes.id }).from(quotes).where(elsewhere).get() !== undefined;
}
