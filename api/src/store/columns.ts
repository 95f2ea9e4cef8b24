import { integer, text } from 'drizzle-orm/sqlite-core';

/* oxlint-disable typescript/explicit-module-boundary-types -- the inferred builder types carry each column's type */

export const column = {
  /** AUTOINCREMENT, so that a deleted record's number is never given to another. */
  identity: () => ({
    id: integer().primaryKey({ autoIncrement: true }),
    uid: text().notNull().unique(),
    version: integer().notNull().default(1),
  }),
  text: () => text().notNull().default(''),
  flag: (byDefault = false) => integer({ mode: 'boolean' }).notNull().default(byDefault),
  pence: () => integer().notNull().default(0),
  amounts: () => ({
    netPence: integer().notNull().default(0),
    vatPence: integer().notNull().default(0),
    totalPence: integer().notNull().default(0),
  }),
  /** Up to three decimals. SQLite keeps a fraction as it is in an integer column, so long as the table is not STRICT. */
  quantity: () => integer(),
  /** `YYYY-MM-DD`, in London. */
  day: () => text(),
  /** Milliseconds since 1970, by the server's clock. */
  moment: () => integer(),
};
