import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { FORGOTTEN_NAME } from '@pilotlight/sync-protocol/rules/forgetting';
import { LONGEST_NUMBER, splitNumber } from '@pilotlight/sync-protocol/rules/number-series';
import { desc } from 'drizzle-orm';
import { among } from '../../store/lists.ts';
import { isPayerForgotten } from '../../store/money-records.ts';
import { invoices } from '../../store/tables/invoices.ts';
import type { Reader } from '../../store/write.ts';
import { runsIn } from './given-numbers.ts';
import { readInvoice } from './read.ts';

/** Banks drop a reference's punctuation, and callers its zeros. */
const bare = (text: string): string => text.replace(/[\s#._/-]/g, '').toUpperCase();

/** Each way that the typed number could be stored under this prefix, so that the index can find it. */
function spellings(typed: string, prefix: string): string[] {
  const asked = bare(typed);
  const starts = ['', bare(prefix), 'INVOICE', `INVOICE${bare(prefix)}`];
  const counts = starts.filter((start) => asked.startsWith(start)).map((start) => asked.slice(start.length));
  const prefixes = new Set([prefix, prefix.toUpperCase(), prefix.toLowerCase()]);
  return counts
    .filter((digits) => /^\d+$/.test(digits))
    .flatMap((digits) =>
      Array.from({ length: LONGEST_NUMBER }, (_, at) => digits.replace(/^0+/, '').padStart(at + 1, '0')),
    )
    .flatMap((digits) => [...prefixes].map((each) => each + digits));
}

/** The newest first. A forgotten customer's is found, so that it can be paid, but does not show their name. */
export function invoicesNumbered(reader: Pick<Reader, 'db' | 'today'>, typed: string): Invoice[] {
  const { db } = reader;
  const prefixes = runsIn(db).map(({ firstFree }) => splitNumber(firstFree).prefix);
  const numbers = [typed.trim(), ...prefixes.flatMap((prefix) => spellings(typed, prefix))];
  const rows = db
    .select({ id: invoices.id })
    .from(invoices)
    .where(among(invoices.number, numbers))
    .orderBy(desc(invoices.id))
    .all();
  return rows.map(({ id }) => {
    const invoice = readInvoice(reader, id);
    return isPayerForgotten(db, invoice) ? { ...invoice, payerName: FORGOTTEN_NAME } : invoice;
  });
}
