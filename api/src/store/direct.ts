import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { InferColumnsDataTypes } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { prepared } from './database.ts';
import type { Db } from './database.ts';

// Drizzle writes these statements and the driver runs them directly. A large import or calendar has a
// great many rows, and Drizzle's own handling of every value would cost as much as SQLite's work.

type Row = Record<string, unknown>;

/** Gives a function that inserts a row and returns its id. A value that is left out is null. */
export function directInsert(table: SQLiteTable): (db: Db, row: Row) => number {
  const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !column.generated);
  const placeholders = Object.fromEntries(columns.map(([name]) => [name, sql.placeholder(name)]));
  const insert = prepared((db) => db.$client.prepare(db.insert(table).values(placeholders).toSQL().sql));
  return (db, row) => {
    const values = columns.map(([name, column]) => {
      const value = row[name] ?? null;
      return value === null ? null : column.mapToDriverValue(value);
    });
    return Number(insert(db).run(values).lastInsertRowid);
  };
}

/** Gives a function that makes a row of the bare values that a select of these columns gave. */
export function directRow<Columns extends Record<string, SQLiteColumn>>(
  selected: Columns,
): (stored: unknown[]) => InferColumnsDataTypes<Columns> {
  const columns = Object.entries(selected);
  const blank = Object.fromEntries(columns.map(([name]) => [name, null]));
  return (stored) => {
    const row: Row = { ...blank };
    columns.forEach(([name, column], index) => {
      if (stored[index] !== null) row[name] = column.mapFromDriverValue(stored[index]);
    });
    return row as InferColumnsDataTypes<Columns>;
  };
}

/** Gives a function that finds a row by a unique column. */
export function directLookUp(
  table: SQLiteTable,
  key: SQLiteColumn,
): (db: Db, value: number | string) => Row | undefined {
  const rowFrom = directRow(getTableColumns(table));
  const select = prepared((db) => {
    const query = db
      .select()
      .from(table)
      .where(eq(key, sql.placeholder('key')));
    return db.$client.prepare<[number | string], unknown[]>(query.toSQL().sql).raw();
  });
  return (db, value) => {
    const stored = select(db).get(value);
    return stored && rowFrom(stored);
  };
}
