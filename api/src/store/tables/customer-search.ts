import { integer, sqliteTable } from 'drizzle-orm/sqlite-core';

/**
 * Customers whose entry in the FTS5 table `customer_search` is out of date. Drizzle cannot declare that table
 * or the triggers that fill this one, so a migration that rebuilds `customers` or `appliances` must make
 * its triggers again.
 */
export const customersToIndex = sqliteTable('customers_to_index', { id: integer().primaryKey() });
