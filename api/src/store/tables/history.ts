import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';

export type Changes = Record<string, { from: unknown; to: unknown }>;

/** Of an entry: it took a visit on from No access or Needs a return. The reports count those that were put off. */
export const LEFT_A_SETBACK = sql`kind = 'visit' and json_extract(changes, '$.status.from') in ('no-access', 'needs-return') and action = 'changed'`;

/** It has no foreign keys, because it outlives what it describes. */
export const history = sqliteTable(
  'history',
  {
    id: integer().primaryKey(),
    kind: text().notNull(),
    recordId: integer().notNull(),
    /** Only on a deletion, where it is all that queued work still knows the record by. */
    deletedUid: text(),
    /** The record's version once this had happened. */
    version: integer().notNull(),
    action: text({ enum: ['created', 'changed', 'deleted'] }).notNull(),
    /** Empty for a creation. For a deletion, every value that was lost. */
    changes: text({ mode: 'json' }).$type<Changes>().notNull(),
    customerId: integer(),
    workReportId: integer(),
    accountId: integer(),
    userId: integer(),
    source: text({ enum: ['rest', 'sync', 'import', 'system'] }).notNull(),
    /** When it was done. */
    at: column.moment().notNull(),
    /** When it was written here, if that was later. */
    arrivedAt: column.moment(),
    /** The user who put it on its job, if it had been parked. */
    attachedBy: integer(),
  },
  (table) => [
    index('history_of_changes')
      .on(table.kind, table.recordId)
      .where(sql`action = 'changed'`),
    index('history_of_deletions')
      .on(table.deletedUid)
      .where(sql`deleted_uid is not null`),
    index('history_of_setbacks').on(table.recordId).where(LEFT_A_SETBACK),
    index('history_by_customer').on(table.customerId),
    index('history_by_account')
      .on(table.accountId)
      .where(sql`account_id is not null`),
    index('history_by_work_report').on(table.workReportId),
  ],
);
