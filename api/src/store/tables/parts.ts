import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { column } from '../columns.ts';

export const parts = sqliteTable('parts', {
  ...column.identity(),
  part: text().notNull(),
  partNumber: column.text(),
  pricePence: column.pence(),
  /** What the ledger comes to. It is only ever worked out from there. */
  stock: column.quantity().notNull().default(0),
  /** That of its latest count. */
  countedAt: column.moment().notNull().default(0),
  reorderLevel: column.quantity(),
  comments: column.text(),
});

/** The ledger's counts: what the office found on the shelf, and when. */
export const stockCounts = sqliteTable(
  'stock_counts',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    partId: integer()
      .notNull()
      .references(() => parts.id, { onDelete: 'cascade' }),
    quantity: column.quantity().notNull(),
    countedAt: column.moment().notNull(),
  },
  (table) => [index('stock_counts_by_part').on(table.partId)],
);
