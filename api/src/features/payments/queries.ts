import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment } from '@pilotlight/sync-protocol/records/payment';
import type { Balance } from '@pilotlight/sync-protocol/wire/invoices';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { paymentKind } from '../../store/money-records.ts';
import { creditNotes, invoices } from '../../store/tables/invoices.ts';
import { allocations, openBalances, payments } from '../../store/tables/payments.ts';
import type { Reader } from '../../store/write.ts';

const id = sql.placeholder('id');

const selectAllocations = prepared((db) =>
  db
    .select({
      invoiceId: allocations.invoiceId,
      number: sql<string>`${invoices.number}`,
      amountPence: allocations.amountPence,
    })
    .from(allocations)
    .innerJoin(invoices, eq(invoices.id, allocations.invoiceId))
    .where(eq(allocations.paymentId, id))
    .prepare(),
);

const selectOnInvoice = prepared((db) =>
  db
    .select({ id: allocations.paymentId })
    .from(allocations)
    .where(eq(allocations.invoiceId, id))
    .orderBy(allocations.paymentId)
    .prepare(),
);

const selectBalance = prepared((db) => {
  const credited = db
    .select({ pence: sql`coalesce(sum(${creditNotes.totalPence}), 0)` })
    .from(creditNotes)
    .where(eq(creditNotes.invoiceId, id));
  const paid = db
    .select({ pence: sql`coalesce(sum(${allocations.amountPence}), 0)` })
    .from(allocations)
    .innerJoin(payments, eq(payments.id, allocations.paymentId))
    .where(and(eq(allocations.invoiceId, id), isNull(payments.reversedOn)));
  return db
    .select({ pence: sql<number>`${invoices.totalPence} - ${credited} - ${paid}` })
    .from(invoices)
    .where(eq(invoices.id, id))
    .prepare();
});

export function readPayment(db: Db, paymentId: number): Payment {
  return { ...paymentKind.get(db, paymentId), allocations: selectAllocations(db).all({ id: paymentId }) };
}

/** Reversed ones too, oldest first. */
export function paymentsOn(db: Db, invoiceId: number): Payment[] {
  return selectOnInvoice(db)
    .all({ id: invoiceId })
    .map((row) => readPayment(db, row.id));
}

/** What is owed on an invoice: its total, less its credit notes and whatever stands against it. */
export function balanceOf(db: Db, invoiceId: number): number {
  return selectBalance(db).get({ id: invoiceId })?.pence ?? 0;
}

/** A home's invoices that its landlord pays are not the customer's. */
export function billedTo({ customerId, accountId }: Payer): SQL | undefined {
  if (accountId !== null) return eq(invoices.accountId, accountId);
  return and(eq(invoices.customerId, customerId ?? 0), isNull(invoices.accountId));
}

export function payersBalance({ db, today }: Reader, payer: Payer): Balance {
  const { balancePence: pence, dueDate } = openBalances;
  const sums = db
    .select({
      balancePence: sql<number>`coalesce(sum(${pence}), 0)`,
      overduePence: sql<number>`coalesce(sum(${pence}) filter (where ${pence} > 0 and ${dueDate} < ${today}), 0)`,
    })
    .from(invoices)
    .innerJoin(openBalances, eq(openBalances.invoiceId, invoices.id))
    .where(billedTo(payer))
    .get();
  return sums ?? { balancePence: 0, overduePence: 0 };
}
