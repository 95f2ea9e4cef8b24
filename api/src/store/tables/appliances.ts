import { APPLIANCE_TYPES, FLUE_TYPES } from '@pilotlight/sync-protocol/records/appliance';
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { customers } from './customers.ts';
import { workReports } from './work-reports.ts';

export const appliances = sqliteTable(
  'appliances',
  {
    ...column.identity(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    type: text({ enum: APPLIANCE_TYPES }).notNull().default('Boiler'),
    make: column.text(),
    model: column.text(),
    serialNumber: column.text(),
    location: column.text(),
    flueType: text({ enum: FLUE_TYPES }).notNull().default(''),
    installDate: column.day(),
    removed: column.flag(),
    lastServiced: column.day(),
    /** The day that its year counts from, or empty for none. While it is null, the customer's dates decide. */
    dueFrom: column.day(),
  },
  (table) => [index('appliances_by_customer').on(table.customerId)],
);

export const coveredAppliances = sqliteTable(
  'covered_appliances',
  {
    ...column.identity(),
    workReportId: integer()
      .notNull()
      .references(() => workReports.id),
    applianceId: integer()
      .notNull()
      .references(() => appliances.id),
  },
  (table) => [
    uniqueIndex('covered_appliances_by_work_report').on(table.workReportId, table.applianceId),
    index('covered_appliances_by_appliance').on(table.applianceId),
  ],
);
