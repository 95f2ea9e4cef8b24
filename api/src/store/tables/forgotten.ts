import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { customers } from './customers.ts';

/** A `former-job` has been moved to someone else. A `record` is anything else that work can name, such as a comment. */
export const FORGOTTEN_KINDS = ['customer', 'job', 'former-job', 'record'] as const;

/** The names by which late work, or a restored database, may still know a forgotten customer. */
export const forgottenUids = sqliteTable(
  'forgotten_uids',
  {
    uid: text().primaryKey(),
    kind: text({ enum: FORGOTTEN_KINDS }).notNull(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
  },
  (table) => [index('forgotten_uids_by_customer').on(table.customerId)],
);

export type ForgottenUid = Omit<typeof forgottenUids.$inferSelect, 'customerId'>;
