import { eq } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { quotes } from '../../store/tables/quotes.ts';
import { acceptedQuoteOf } from './queries.ts';

export function requireNoQuote(db: Db, of: 'customerId' | 'accountId', id: number): void {
  const quote = db.select({ number: quotes.number }).from(quotes).where(eq(quotes[of], id)).get();
  if (!quote) return;
  const detail = quote.number
    ? `has a quote (${quote.number}), so cannot be deleted`
    : 'has a draft quote. Discard that first';
  throw new Problem('in-use', `${of === 'customerId' ? 'Customer' : 'Account'} ${detail}`);
}

/** An accepted quote always has its job, at the home that it names. */
export function requireUnquoted(
  db: Db,
  workReportId: number,
  act: 'deleted' | 'moved to another customer',
): void {
  const quote = acceptedQuoteOf(db, workReportId);
  if (!quote) return;
  throw new Problem(
    'in-use',
    `Work report is for an accepted quote (${quote.number}), so cannot be ${act}. Undo the acceptance first`,
  );
}
