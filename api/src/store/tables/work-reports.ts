import { VISIT_STATUSES } from '@pilotlight/sync-protocol/records/visit';
import { WORK_TYPES } from '@pilotlight/sync-protocol/records/work-report';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { customers } from './customers.ts';

export const workReports = sqliteTable(
  'work_reports',
  {
    ...column.identity(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    typeOfWork: text({ enum: WORK_TYPES }).notNull().default('Other'),
    dateWorkCarriedOut: column.day().notNull(),
    dateWorkEnd: column.day().notNull(),
    boilerInstallDate: column.day(),
    workCarriedOut: column.text(),
    engineer: column.text(),
    urgent: column.flag(),
    costOfWorkPence: column.pence(),
    invoiceNumber: column.text(),
    partsOnOrder: column.flag(),
    whichPartOnOrder: column.text(),
    serialNumber: column.text(),
    comments: column.text(),
    covers: text({ mode: 'json' }).$type<DueKind[]>().notNull().default([]),
    orderNumber: column.text(),
    /** Kept in step with the visits by `settleJob`, so that lists can filter and sort on it. */
    status: text({ enum: VISIT_STATUSES }).notNull().default('booked'),
    /** It was already over when it was imported, so it is done even with no visit. */
    importedAsDone: column.flag(),
  },
  (table) => [
    index('work_reports_by_customer').on(table.customerId),
    index('work_reports_by_start').on(table.dateWorkCarriedOut),
    index('work_reports_by_type').on(table.typeOfWork, table.dateWorkCarriedOut),
    index('work_reports_by_end').on(table.dateWorkEnd, table.dateWorkCarriedOut),
    index('work_reports_by_status').on(table.status, table.dateWorkCarriedOut),
    index('work_reports_by_order')
      .on(table.orderNumber)
      .where(sql`order_number <> ''`),
    index('work_reports_uninvoiced')
      .on(table.status, table.dateWorkEnd)
      .where(sql`cost_of_work_pence > 0 and invoice_number = ''`),
    index('work_reports_uncosted')
      .on(table.status, table.dateWorkEnd)
      .where(sql`cost_of_work_pence = 0 and invoice_number = '' and imported_as_done = 0`),
  ],
);
