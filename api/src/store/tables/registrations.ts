import { TICKS } from '@pilotlight/sync-protocol/records/registration';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { documents } from './documents.ts';
import { workReports } from './work-reports.ts';

/** The key in `meta` of the earliest day on which an Install job can have finished, and be listed with no record. */
export const INSTALLS_LISTED_FROM = 'installs-listed-from';

/** The office's ticks on an install, with the job and the commissioning record that it had when last ticked. */
export const registrations = sqliteTable(
  'registrations',
  {
    ...column.identity(),
    workReportId: integer().references(() => workReports.id, { onDelete: 'cascade' }),
    documentId: integer().references(() => documents.id),
    warranty: text({ enum: TICKS }).notNull().default('to-do'),
    notification: text({ enum: TICKS }).notNull().default('to-do'),
    tickedAt: column.moment().notNull(),
  },
  (table) => [
    index('registrations_by_work_report').on(table.workReportId, table.warranty, table.notification),
    index('registrations_by_document').on(table.documentId, table.warranty, table.notification),
    index('registrations_by_ticked').on(table.tickedAt),
  ],
);
