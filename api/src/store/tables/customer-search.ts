import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/**
 * Customers whose entries in `customer_surnames` and the FTS5 table `customer_search` are out of date. Drizzle
 * cannot declare the latter or the triggers that fill this one, so a migration that rebuilds `customers` or
 * `appliances` must make its triggers again.
 */
export const customersToIndex = sqliteTable('customers_to_index', { id: integer().primaryKey() });

/** Each surname with its case and accents off. SQLite cannot fold accents, so no index on `customers` would do. */
export const customerSurnames = sqliteTable(
  'customer_surnames',
  { id: integer().primaryKey(), sortKey: text() },
  (table) => [index('customer_surnames_in_order').on(table.sortKey)],
);
