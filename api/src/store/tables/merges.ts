import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** Where each customer, account or appliance that was merged has gone. `intoId` always names one that has not been merged since. */
export const merges = sqliteTable(
  'merges',
  {
    kind: text({ enum: ['customer', 'account', 'appliance'] }).notNull(),
    goneId: integer().notNull(),
    goneUid: text().notNull().unique(),
    intoId: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.goneId] }),
    index('merges_by_survivor').on(table.kind, table.intoId),
  ],
);
