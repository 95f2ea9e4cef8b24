import { USE_FLAGS } from '@pilotlight/sync-protocol/wire/follow-up';
import { sql } from 'drizzle-orm';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';
import { parts } from './parts.ts';
import { users } from './users.ts';
import { workReports } from './work-reports.ts';

// oxlint-disable-next-line typescript/explicit-function-return-type -- the inferred builder types carry each column's type
const lineOnJob = () => ({
  ...column.identity(),
  workReportId: integer()
    .notNull()
    .references(() => workReports.id),
  authorId: integer().references(() => users.id),
  part: text().notNull(),
  partNumber: column.text(),
  quantity: column.quantity().notNull(),
});

/** The ledger's uses. */
export const partUses = sqliteTable(
  'part_uses',
  {
    ...lineOnJob(),
    usedOn: column.day().notNull(),
    pricePence: integer(),
    partId: integer().references(() => parts.id, { onDelete: 'set null' }),
    /** The count that it comes off. Null when it comes off none. */
    countedAt: column.moment(),
    /** Why the office should look at it, until they have. */
    flag: text({ enum: USE_FLAGS }).notNull().default(''),
  },
  (table) => [
    index('part_uses_by_work_report').on(table.workReportId),
    index('part_uses_by_count').on(table.partId, table.countedAt, table.quantity),
    index('part_uses_flagged')
      .on(table.id)
      .where(sql`flag <> ''`),
  ],
);

export const partOrders = sqliteTable('part_orders', { ...lineOnJob(), ordered: column.flag() }, (table) => [
  index('part_orders_by_work_report').on(table.workReportId),
  index('part_orders_by_state').on(table.ordered),
]);
