import { DOORSTEP_METHODS } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { users } from './users.ts';
import { workReports } from './work-reports.ts';

/** One is in the ledger once a row of `payments` has its uid. */
export const doorstepPayments = sqliteTable(
  'doorstep_payments',
  {
    ...column.identity(),
    workReportId: integer()
      .notNull()
      .references(() => workReports.id),
    authorId: integer()
      .notNull()
      .references(() => users.id),
    amountPence: integer().notNull(),
    method: text({ enum: DOORSTEP_METHODS }).notNull(),
    takenOn: column.day().notNull(),
    reversed: column.flag(),
  },
  (table) => [index('doorstep_payments_by_work_report').on(table.workReportId)],
);
