import { PAY_FREQUENCIES } from '@pilotlight/sync-protocol/records/customer';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { accounts } from './accounts.ts';

export const customers = sqliteTable(
  'customers',
  {
    ...column.identity(),
    title: column.text(),
    firstName: column.text(),
    lastName: text().notNull(),
    email: column.text(),
    phone: column.text(),
    address: column.text(),
    postcode: column.text(),
    accountId: integer().references(() => accounts.id),
    serviceCareLevel: column.text(),
    serviceCarePayFreq: text({ enum: PAY_FREQUENCIES }).notNull().default(''),
    serviceCarePayDay: integer(),
    serviceCarePaymentPence: column.pence(),
    serviceCareComments: column.text(),
    boilersForLife: column.flag(),
    goCardless: column.flag(),
    currentCustomer: column.flag(true),
    lastService: column.day(),
    lastFireService: column.day(),
    boilerInstallDate: column.day(),
    gasCheckDue: column.day(),
    noReminders: column.flag(),
    serialNumber: column.text(),
    forgottenOn: column.day(),
  },
  (table) => [
    index('customers_by_current').on(table.currentCustomer),
    index('customers_by_direct_debit').on(table.goCardless),
    index('customers_by_pay_frequency').on(
      table.serviceCarePayFreq,
      table.currentCustomer,
      table.serviceCarePayDay,
    ),
    index('customers_by_account')
      .on(table.accountId)
      .where(sql`account_id is not null`),
    index('customers_opted_out')
      .on(table.noReminders, table.uid)
      .where(sql`no_reminders = 1`),
    index('customers_forgotten')
      .on(table.id)
      .where(sql`forgotten_on is not null`),
  ],
);
