import { index, integer, sqliteTable } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { customers } from './customers.ts';

export const officeDeadlines = sqliteTable(
  'office_deadlines',
  {
    ...column.identity(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    gasCheckDue: column.day(),
    recordsBefore: integer().notNull(),
  },
  (table) => [index('office_deadlines_by_customer').on(table.customerId)],
);
