import { DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { customers } from './customers.ts';
import { uploads } from './uploads.ts';
import { users } from './users.ts';
import { workReports } from './work-reports.ts';

/** True of a record that found something unsafe. A query must say it in these words to use the index. */
export const FOUND_UNSAFE = sql`(instr(record, '"safeToUse":"no"') or instr(record, '"tightness":"fail"'))`;

/** Likewise, of a job sheet that names further work. */
export const NAMES_FURTHER_WORK = sql`(kind = 'job-sheet' and not instr(record, '"furtherWork":""'))`;

/**
 * Triggers refuse any update but of its customer, and any delete but of a forgotten customer's.
 * A migration that rebuilds this table must make them again.
 */
export const documents = sqliteTable(
  'documents',
  {
    ...column.identity(),
    kind: text({ enum: DOCUMENT_KINDS }).notNull(),
    number: text().notNull().unique(),
    date: column.day().notNull(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    workReportId: integer().references(() => workReports.id),
    authorId: integer()
      .notNull()
      .references(() => users.id),
    /** Not a foreign key: after a restore, a replacement can arrive before the document that it voids. */
    replacesUid: text(),
    path: text()
      .notNull()
      .unique()
      .references(() => uploads.path),
    receivedAt: column.moment().notNull(),
    record: text({ mode: 'json' }).$type<DocumentRecord>().notNull(),
  },
  (table) => [
    index('documents_by_customer').on(table.customerId),
    index('documents_by_work_report').on(table.workReportId),
    index('documents_by_replaced').on(table.replacesUid),
    index('documents_commissioning')
      .on(table.workReportId, table.customerId, table.uid)
      .where(sql`kind = 'commissioning-record'`),
    index('documents_found_unsafe').on(table.customerId).where(FOUND_UNSAFE),
    index('documents_further_work').on(table.date).where(NAMES_FURTHER_WORK),
  ],
);

/** A void that no replacement names: the office's, with its reason, or one that lost to a later replacement. */
export const documentVoids = sqliteTable('document_voids', {
  documentId: integer()
    .primaryKey()
    .references(() => documents.id),
  reason: column.text(),
  /** The number of that later replacement. */
  replacedBy: text(),
  voidedAt: column.moment().notNull(),
});
