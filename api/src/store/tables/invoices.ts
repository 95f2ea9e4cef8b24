import { UNCHARGED_REASONS } from '@pilotlight/sync-protocol/records/invoice';
import type { Parties } from '@pilotlight/sync-protocol/records/invoice';
import { SERIES } from '@pilotlight/sync-protocol/rules/number-series';
import type { VatRate } from '@pilotlight/sync-protocol/rules/vat';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { accounts } from './accounts.ts';
import { customers } from './customers.ts';
import { uploads } from './uploads.ts';
import { workReports } from './work-reports.ts';

// Once an invoice has a number, triggers refuse any change to it, its lines or its credit notes, except that a merge
// may give it another owner, and Forget may erase it. A migration that rebuilds one of these tables must make them again.

/** A draft's amounts are left at 0, since they depend on the settings of the day. */
export const invoices = sqliteTable(
  'invoices',
  {
    ...column.identity(),
    number: text().unique(),
    customerId: integer().references(() => customers.id),
    accountId: integer().references(() => accounts.id),
    isDeposit: column.flag(),
    pricesIncludeVat: column.flag(),
    invoiceAgain: column.flag(),
    date: column.day(),
    taxPoint: column.day(),
    dueDate: column.day(),
    ...column.amounts(),
    notes: column.text(),
    parties: text({ mode: 'json' }).$type<Parties>(),
  },
  (table) => [
    index('invoices_by_customer').on(table.customerId),
    index('invoices_by_account')
      .on(table.accountId)
      .where(sql`account_id is not null`),
    index('invoices_by_date').on(table.date),
  ],
);

/** In the order of their ids. */
export const invoiceLines = sqliteTable(
  'invoice_lines',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    invoiceId: integer()
      .notNull()
      .references(() => invoices.id, { onDelete: 'cascade' }),
    workReportId: integer().references(() => workReports.id),
    depositLineId: integer(),
    quantity: column.quantity().notNull(),
    unitPricePence: column.pence(),
    vatRate: integer().$type<VatRate>(),
    ...column.amounts(),
    description: column.text(),
  },
  (table) => [
    index('invoice_lines_by_invoice').on(table.invoiceId),
    index('invoice_lines_by_work_report').on(table.workReportId, table.invoiceId),
  ],
);

export const creditNotes = sqliteTable(
  'credit_notes',
  {
    ...column.identity(),
    invoiceId: integer()
      .notNull()
      .references(() => invoices.id),
    number: text().notNull().unique(),
    date: column.day().notNull(),
    ...column.amounts(),
    reason: column.text(),
  },
  (table) => [
    index('credit_notes_by_invoice').on(table.invoiceId),
    index('credit_notes_by_date').on(table.date),
  ],
);

export const creditNoteLines = sqliteTable(
  'credit_note_lines',
  {
    id: integer().primaryKey(),
    creditNoteId: integer()
      .notNull()
      .references(() => creditNotes.id, { onDelete: 'cascade' }),
    invoiceLineId: integer()
      .notNull()
      .references(() => invoiceLines.id),
    quantity: column.quantity().notNull(),
    ...column.amounts(),
  },
  (table) => [
    index('credit_note_lines_by_note').on(table.creditNoteId),
    index('credit_note_lines_by_line').on(table.invoiceLineId),
  ],
);

/** A series with no row is at its first number. */
export const numberSeries = sqliteTable('number_series', {
  series: text({ enum: SERIES }).primaryKey(),
  next: text().notNull(),
});

/** The PDF of each numbered paper, as it was first made. */
export const printouts = sqliteTable(
  'printouts',
  {
    series: text({ enum: SERIES }).notNull(),
    recordId: integer().notNull(),
    path: text()
      .notNull()
      .unique()
      .references(() => uploads.path),
  },
  (table) => [primaryKey({ columns: [table.series, table.recordId] })],
);

export const unchargedJobs = sqliteTable('uncharged_jobs', {
  ...column.identity(),
  workReportId: integer()
    .notNull()
    .unique()
    .references(() => workReports.id, { onDelete: 'cascade' }),
  reason: text({ enum: UNCHARGED_REASONS }).notNull(),
});
