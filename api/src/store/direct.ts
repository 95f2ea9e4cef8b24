import type { Statement } from 'better-sqlite3';
import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { InferColumnsDataTypes } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { LRUCache } from 'lru-cache';
import { prepared } from './database.ts';
import type { Db } from './database.ts';

// Drizzle writes these statements and the driver runs them directly. A large import or calendar has a
// great many rows, and Drizzle's own handling of every value would cost as much as SQLite's work.

type Row = Record<string, unknown>;
type Columns = [name: string, column: SQLiteColumn][];
type TableWithId = SQLiteTable & { id: SQLiteColumn };

/** For each table, how many sets of changed columns keep their statement. */
const MOST_UPDATES = 256;

function placeholdersFor(columns: Columns): Row {
  return Object.fromEntries(columns.map(([name]) => [name, sql.placeholder(name)]));
}

function valuesFor(columns: Columns, row: Row): unknown[] {
  return columns.map(([name, column]) => {
    const value = row[name] ?? null;
    return value === null ? null : column.mapToDriverValue(value);
  });
}

/** Gives a function that inserts a row and returns its id. A value that is left out is null. */
export function directInsert(table: SQLiteTable): (db: Db, row: Row) => number {
  const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !column.generated);
  const placeholders = placeholdersFor(columns);
  const insert = prepared((db) => db.$client.prepare(db.insert(table).values(placeholders).toSQL().sql));
  return (db, row) => Number(insert(db).run(valuesFor(columns, row)).lastInsertRowid);
}

/** Gives a function that sets some of a row's columns. One that is left out stays as it is. */
export function directUpdate(table: TableWithId): (db: Db, id: number, values: Row) => void {
  const all = Object.entries(getTableColumns(table));
  const statements = prepared(() => new LRUCache<string, Statement>({ max: MOST_UPDATES }));
  return (db, id, values) => {
    // In the table's order, as Drizzle writes them.
    const columns = all.filter(([name]) => values[name] !== undefined);
    const key = columns.map(([name]) => name).join();
    const build = (): string =>
      db.update(table).set(placeholdersFor(columns)).where(eq(table.id, id)).toSQL().sql;
    const update = statements(db).get(key) ?? db.$client.prepare(build());
    statements(db).set(key, update);
    update.run(valuesFor(columns, values), id);
  };
}

export function directDelete(table: TableWithId): (db: Db, id: number) => void {
  const remove = prepared((db) => {
    const query = db.delete(table).where(eq(table.id, sql.placeholder('id')));
    return db.$client.prepare(query.toSQL().sql);
  });
  return (db, id) => void remove(db).run(id);
}

/** Gives a function that makes a row of the bare values that a select of these columns gave. */
export function directRow<Selected extends Record<string, SQLiteColumn>>(
  selected: Selected,
): (stored: unknown[]) => InferColumnsDataTypes<Selected> {
  const columns = Object.entries(selected);
  const blank = Object.fromEntries(columns.map(([name]) => [name, null]));
  return (stored) => {
    const row: Row = { ...blank };
    columns.forEach(([name, column], index) => {
      if (stored[index] !== null) row[name] = column.mapFromDriverValue(stored[index]);
    });
    return row as InferColumnsDataTypes<Selected>;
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
