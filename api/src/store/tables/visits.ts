import { VISIT_STATUSES } from '@pilotlight/sync-protocol/records/visit';
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { users } from './users.ts';
import { workReports } from './work-reports.ts';

export const visits = sqliteTable(
  'visits',
  {
    ...column.identity(),
    workReportId: integer()
      .notNull()
      .references(() => workReports.id),
    userId: integer()
      .notNull()
      .references(() => users.id),
    /** Copied from the job unless `ownDates`, so that one index finds an engineer's days. */
    dateStart: column.day().notNull(),
    dateEnd: column.day().notNull(),
    ownDates: column.flag(),
    isReturn: column.flag(),
    slot: column.text(),
    status: text({ enum: VISIT_STATUSES }).notNull().default('booked'),
    deliveredAt: column.moment(),
    openedAt: column.moment(),
    round: integer().notNull().default(0),
    dismissed: column.flag(),
    durationMinutes: integer().notNull().default(60),
    returnReason: column.text(),
    returnPart: column.text(),
    returnMinutes: integer(),
  },
  (table) => [
    index('visits_by_work_report').on(table.workReportId),
    index('visits_by_user').on(table.userId, table.dateEnd, table.workReportId),
    index('visits_by_end').on(table.dateEnd, table.dateStart),
  ],
);

/** Who has been taken off a job. Work that they saved before they knew is still accepted. */
export const formerVisits = sqliteTable(
  'former_assignments',
  {
    workReportId: integer()
      .notNull()
      .references(() => workReports.id, { onDelete: 'cascade' }),
    userId: integer()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.workReportId, table.userId] })],
);

/** A visit as an engineer had it before it went to a colleague. A status that they tapped meanwhile belongs to this. */
export const handovers = sqliteTable(
  'handovers',
  {
    workReportId: integer()
      .notNull()
      .references(() => workReports.id, { onDelete: 'cascade' }),
    visitUid: text().notNull(),
    userId: integer()
      .notNull()
      .references(() => users.id),
    dateStart: column.day().notNull(),
    dateEnd: column.day().notNull(),
    slot: column.text(),
    durationMinutes: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workReportId, table.visitUid, table.userId] })],
);
