import type { Role } from '@pilotlight/sync-protocol/rules/access';
import { real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';

export const users = sqliteTable('users', {
  ...column.identity(),
  /** The token's `oid`, else its `sub`. */
  subject: text().notNull().unique(),
  name: text().notNull(),
  /** As last seen, for lists. What a request may do comes from its own token. */
  roles: text({ mode: 'json' }).$type<Role[]>().notNull(),
  active: column.flag(true),
  holidayAllowanceDays: real().notNull().default(20),
  gasSafeCardNumber: column.text(),
  workingDays: text({ mode: 'json' }).$type<number[]>().notNull().default([1, 2, 3, 4, 5]),
  workStart: text().notNull().default('08:00'),
  workEnd: text().notNull().default('17:00'),
});
