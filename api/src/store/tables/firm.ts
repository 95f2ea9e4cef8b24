import type { ListPrice } from '@pilotlight/sync-protocol/records/billing';
import { HOLIDAY_REGIONS } from '@pilotlight/sync-protocol/records/firm';
import type { SendingFields } from '@pilotlight/sync-protocol/records/message';
import type { VatRate } from '@pilotlight/sync-protocol/rules/vat';
import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { uploads } from './uploads.ts';

export const FIRM_ID = 1;

export const firm = sqliteTable('firm', {
  ...column.identity(),
  name: column.text(),
  address: column.text(),
  email: column.text(),
  phone: column.text(),
  gasSafeNumber: column.text(),
  holidayRegion: text({ enum: HOLIDAY_REGIONS }).notNull().default('england-and-wales'),
  holidayYearStartMonth: integer().notNull().default(1),
  logoPath: text().references(() => uploads.path),
  repairMinutes: integer().notNull().default(90),
  serviceMinutes: integer().notNull().default(60),
  installMinutes: integer().notNull().default(480),
  otherMinutes: integer().notNull().default(60),
  callOutsAllowed: column.flag(true),
  vatNumber: column.text(),
  usualVatRate: integer().$type<VatRate>().notNull().default(20),
  pricesIncludeVat: column.flag(),
  xeroAccountCode: text().notNull().default('200'),
  xeroTaxStandard: text().notNull().default('20% (VAT on Income)'),
  xeroTaxReduced: text().notNull().default('5% (VAT on Income)'),
  xeroTaxZero: text().notNull().default('Zero Rated Income'),
  xeroTaxNone: text().notNull().default('No VAT'),
  companyNumber: column.text(),
  registeredOffice: column.text(),
  bankAccountName: column.text(),
  bankSortCode: column.text(),
  bankAccountNumber: column.text(),
  paymentTermsDays: integer().notNull().default(14),
  priceList: text({ mode: 'json' }).$type<ListPrice[]>().notNull().default([]),
  quoteValidDays: integer().notNull().default(30),
  cancellationNotice: column.text(),
  cancellationForm: column.text(),
  messageWording: text({ mode: 'json' }).$type<SendingFields['messageWording']>().notNull().default([]),
  sendGasRecords: column.flag(),
  remindWeeksAhead: integer(),
  chaseAfterDays: integer(),
});

/** Facts about the install itself, such as its signing key. */
export const meta = sqliteTable('meta', {
  key: text().primaryKey(),
  value: text().notNull(),
});
