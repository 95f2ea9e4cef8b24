import type { DraftLine, Payer } from '@pilotlight/sync-protocol/records/invoice';
import { eq, sql } from 'drizzle-orm';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { isForgotten } from './forgotten.ts';
import { recordKind } from './kinds.ts';
import type { Belonging } from './kinds.ts';
import { creditNotes, invoiceLines, invoices, unchargedJobs } from './tables/invoices.ts';
import { payments } from './tables/payments.ts';

/** For the office's own records, which no phone holds. */
export function withPayer({ customerId, accountId }: Payer): Belonging {
  const owners = { customerId: customerId ?? undefined, accountId: accountId ?? undefined };
  return { ...owners, outsidePacks: true, topics: ['office'] };
}

/** An account that pays for a forgotten home is not. */
export function isPayerForgotten(db: Db, { customerId, accountId }: Payer): boolean {
  return accountId === null && isForgotten(db, { customerId: customerId ?? undefined });
}

const selectTyped = prepared((db) => {
  const { description, quantity, unitPricePence, vatRate, workReportId, depositLineId } = invoiceLines;
  return db
    .select({ description, quantity, unitPricePence, vatRate, workReportId, depositLineId })
    .from(invoiceLines)
    .where(eq(invoiceLines.invoiceId, sql.placeholder('id')))
    .orderBy(invoiceLines.id)
    .prepare();
});

export const invoiceKind = recordKind({
  name: 'invoice',
  table: invoices,
  belongs: withPayer,
  joined: (db, { id }): { lines: DraftLine[] } => ({ lines: selectTyped(db).all({ id }) }),
});

export const creditNoteKind = recordKind({
  name: 'credit note',
  table: creditNotes,
  belongs: ({ customerId = null, accountId = null }: { id: number } & Partial<Payer>) =>
    withPayer({ customerId, accountId }),
  joined(db, { invoiceId }): Payer {
    const { customerId, accountId } = invoiceKind.get(db, invoiceId);
    return { customerId, accountId };
  },
});

export const paymentKind = recordKind({ name: 'payment', table: payments, belongs: withPayer });

export const unchargedJobKind = recordKind({
  name: 'no charge',
  table: unchargedJobs,
  belongs: ({ workReportId }) => ({ workReportId, outsidePacks: true, topics: ['office'] }),
});
