import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { appliances } from './appliances.ts';
import { customers } from './customers.ts';
import { workReports } from './work-reports.ts';

export const CUSTOMER_DATES = ['lastService', 'lastFireService', 'boilerInstallDate'] as const;
export const APPLIANCE_DATES = ['lastServiced', 'installDate'] as const;

/**
 * The ledger of service and install dates. Replayed in order, a customer's entries give their dates and their
 * appliances', so taking out a job's entries puts back what would have been.
 */
export const dateEntries = sqliteTable(
  'date_entries',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
    /** Null for one of the customer's own dates. */
    applianceId: integer().references(() => appliances.id, { onDelete: 'cascade' }),
    field: text({ enum: [...CUSTOMER_DATES, ...APPLIANCE_DATES] }).notNull(),
    /**
     * How it stood when first entered, typed by a person, carried over from the customer's, or set by a job. The last
     * two set no date: between them is the ledger of a customer who was merged into this one.
     */
    cause: text({ enum: ['start', 'typed', 'carried', 'job', 'merge-begins', 'merge-ends'] }).notNull(),
    day: column.day(),
    workReportId: integer().references(() => workReports.id),
    /** The job's last day as booked, and as it turned out, which is earlier for work that was done ahead of time. */
    endsOn: column.day(),
    finishedOn: column.day(),
  },
  (table) => [
    index('date_entries_by_customer').on(table.customerId),
    index('date_entries_by_appliance').on(table.applianceId),
    index('date_entries_by_work_report').on(table.workReportId),
  ],
);

export type DateEntry = typeof dateEntries.$inferSelect;
export type CustomerDate = (typeof CUSTOMER_DATES)[number];
export type ApplianceDate = (typeof APPLIANCE_DATES)[number];
