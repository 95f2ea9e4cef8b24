import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { users } from './users.ts';
import { workReports } from './work-reports.ts';

/** A job that an engineer logged. Its `uid` is the one that the phone gave the job. */
export const callOuts = sqliteTable(
  'call_outs',
  {
    ...column.identity(),
    /** The job that it made or, if it was parked, the one that the office attached it to. */
    workReportId: integer()
      .notNull()
      .references(() => workReports.id, { onDelete: 'cascade' }),
    authorId: integer()
      .notNull()
      .references(() => users.id),
    /** What its documents printed before the job had a number. */
    reference: text().notNull(),
    /** It made its customer, who may be on record already. */
    isNewCustomer: column.flag(),
    receivedAt: column.moment().notNull(),
    seen: column.flag(),
  },
  (table) => [
    index('call_outs_by_work_report').on(table.workReportId),
    index('call_outs_by_reference').on(table.reference),
    index('call_outs_by_seen').on(table.seen),
  ],
);
