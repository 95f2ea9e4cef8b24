import { PAYMENT_KINDS, PAYMENT_METHODS } from '@pilotlight/sync-protocol/records/payment';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { accounts } from './accounts.ts';
import { customers } from './customers.ts';
import { invoices } from './invoices.ts';

/** A mistake is reversed, and then counts for nothing. */
export const payments = sqliteTable(
  'payments',
  {
    ...column.identity(),
    kind: text({ enum: PAYMENT_KINDS }).notNull(),
    customerId: integer().references(() => customers.id),
    accountId: integer().references(() => accounts.id),
    amountPence: column.pence(),
    date: column.day().notNull(),
    method: text({ enum: PAYMENT_METHODS }),
    /** The payment on the doorstep that this is. Being unique, it cannot be counted twice. */
    doorstepUid: text().unique(),
    reversedOn: column.day(),
    reversalReason: column.text(),
    note: column.text(),
  },
  (table) => [
    index('payments_by_date').on(table.date),
    index('payments_by_customer').on(table.customerId),
    index('payments_by_account')
      .on(table.accountId)
      .where(sql`account_id is not null`),
  ],
);

/** What a payment takes off each invoice's balance. */
export const allocations = sqliteTable(
  'allocations',
  {
    paymentId: integer()
      .notNull()
      .references(() => payments.id, { onDelete: 'cascade' }),
    invoiceId: integer()
      .notNull()
      .references(() => invoices.id),
    amountPence: column.pence(),
    /** How much of a write-off this took the place of, which its reversal gives back. */
    displacedPence: column.pence(),
  },
  (table) => [
    primaryKey({ columns: [table.paymentId, table.invoiceId] }),
    index('allocations_by_invoice').on(table.invoiceId),
  ],
);

/** Each balance that is not 0, so that finding what is owed reads no settled invoice. Only `settleInvoice` writes it. */
export const openBalances = sqliteTable(
  'open_balances',
  {
    invoiceId: integer()
      .primaryKey()
      .references(() => invoices.id, { onDelete: 'cascade' }),
    dueDate: column.day().notNull(),
    balancePence: column.pence(),
  },
  (table) => [index('open_balances_by_due_date').on(table.dueDate, table.balancePence)],
);
