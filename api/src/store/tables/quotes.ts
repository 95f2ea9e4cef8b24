import type { LineFields } from '@pilotlight/sync-protocol/records/line';
import { QUOTE_STATES, WAYS_TO_ACCEPT } from '@pilotlight/sync-protocol/records/quote';
import type { QuoteTerms } from '@pilotlight/sync-protocol/records/quote';
import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { AnySQLiteColumn } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { accounts } from './accounts.ts';
import { customers } from './customers.ts';
import { documents } from './documents.ts';
import { workReports } from './work-reports.ts';

/** A draft's amounts are left at 0, since they depend on the settings of the day. */
export const quotes = sqliteTable(
  'quotes',
  {
    ...column.identity(),
    number: text().unique(),
    state: text({ enum: QUOTE_STATES }).notNull().default('draft'),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    accountId: integer().references(() => accounts.id),
    jobSheetId: integer().references(() => documents.id, { onDelete: 'set null' }),
    revisesId: integer().references((): AnySQLiteColumn => quotes.id, { onDelete: 'set null' }),
    workReportId: integer().references(() => workReports.id, { onDelete: 'set null' }),
    typeOfWork: text({ enum: WORK_TYPES }).notNull().default('Repair'),
    pricesIncludeVat: column.flag(),
    isForBusiness: column.flag(),
    ...column.amounts(),
    depositPence: column.pence(),
    sentOn: column.day(),
    validUntil: column.day(),
    acceptedOn: column.day(),
    acceptedBy: column.text(),
    acceptedHow: text({ enum: WAYS_TO_ACCEPT }),
    earlyStart: column.flag(),
    declinedOn: column.day(),
    declineReason: column.text(),
    summary: column.text(),
    notes: column.text(),
    lines: text({ mode: 'json' }).$type<LineFields[]>().notNull().default([]),
    terms: text({ mode: 'json' }).$type<QuoteTerms>(),
  },
  (table) => [
    index('quotes_by_customer').on(table.customerId),
    index('quotes_by_account').on(table.accountId),
    index('quotes_by_job_sheet').on(table.jobSheetId),
    index('quotes_by_revised').on(table.revisesId),
    index('quotes_by_work_report').on(table.workReportId),
    index('quotes_by_state').on(table.state, table.validUntil),
    index('quotes_by_sent').on(table.sentOn),
  ],
);

/** A job sheet whose further work needs no quote. */
export const unquotedSheets = sqliteTable('unquoted_sheets', {
  ...column.identity(),
  jobSheetId: integer()
    .notNull()
    .unique()
    .references(() => documents.id, { onDelete: 'cascade' }),
});
