import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { creditNotes, invoices } from './invoices.ts';

/** Each row is an invoice or a credit note that has been downloaded for Xero. They are frozen, so cannot say so. */
export const xeroExports = sqliteTable('xero_exports', {
  invoiceId: integer()
    .unique()
    .references(() => invoices.id, { onDelete: 'cascade' }),
  creditNoteId: integer()
    .unique()
    .references(() => creditNotes.id, { onDelete: 'cascade' }),
  exportedOn: column.day().notNull(),
});
