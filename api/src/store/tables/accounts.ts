import { sql } from 'drizzle-orm';
import { index, sqliteTable } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';

export const accounts = sqliteTable(
  'accounts',
  {
    ...column.identity(),
    name: column.text(),
    address: column.text(),
    phone: column.text(),
    email: column.text(),
    noReminders: column.flag(),
  },
  (table) => [
    index('accounts_by_details').on(table.name, table.address, table.phone, table.email),
    index('accounts_opted_out')
      .on(table.noReminders, table.uid)
      .where(sql`no_reminders = 1`),
  ],
);
