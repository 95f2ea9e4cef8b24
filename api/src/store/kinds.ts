import { getTableColumns } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { found } from '../platform/problem.ts';
import type { Db } from './database.ts';
import { directDelete, directInsert, directLookUp, directUpdate } from './direct.ts';
import type { Topic } from './stamps.ts';
import type { Unit } from './touched.ts';

export type RecordTable = SQLiteTable & { id: SQLiteColumn; uid: SQLiteColumn; version: SQLiteColumn };

export type RowOf<Table extends RecordTable> = Table['$inferSelect'] & {
  id: number;
  uid: string;
  version: number;
};

/** Where a row belongs: whose history it shows in, and which packs change with it. */
export interface Belonging {
  /** Puts it in this customer's pack. */
  customerId?: number;
  /** Puts it in the pack of this job's customer. */
  workReportId?: number;
  /** Puts it in this account's history. */
  accountId?: number;
  /** Shows in the history of those three, and changes nobody's pack. */
  outsidePacks?: true;
  topics?: Topic[];
  /** What it travels with, in a pack that is cut into pieces. */
  unit?: Unit;
}

interface KindOptions<Table extends RecordTable, Joined> {
  /** As history stores it and as a message says it: "work report". */
  name: string;
  table: Table;
  belongs(row: RowOf<Table>): Belonging;
  /** Fields that a row reads from another table. History treats them as its own, and no write stores them. */
  joined?(db: Db, row: RowOf<Table>): Joined;
  /** May throw a truer 404 than that the row has been deleted. */
  whenMissing?(db: Db, id: number): void;
}

/** A table whose rows have an id, a uid and a version, and are written through `rows.ts`. */
export interface RecordKind<Table extends RecordTable, Joined = unknown> extends KindOptions<Table, Joined> {
  find(db: Db, id: number): (RowOf<Table> & Joined) | undefined;
  findByUid(db: Db, uid: string): (RowOf<Table> & Joined) | undefined;
  /** Like `find`, but a missing row is a 404. */
  get(db: Db, id: number): RowOf<Table> & Joined;
  getByUid(db: Db, uid: string): RowOf<Table> & Joined;
  /** These three bypass history and stamps. Only the demo's bulk load may use them: commands use `rows.ts`. */
  insert(db: Db, values: Table['$inferInsert']): RowOf<Table> & Joined;
  update(db: Db, id: number, values: Record<string, unknown>): void;
  delete(db: Db, id: number): void;
}

export function recordKind<Table extends RecordTable, Joined = unknown>(
  options: KindOptions<Table, Joined>,
): RecordKind<Table, Joined> {
  type Row = RowOf<Table> & Joined;
  const table: RecordTable = options.table;
  const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !column.generated);
  const blank = Object.fromEntries(columns.map(([name, column]) => [name, column.default ?? null]));
  const insert = directInsert(table);
  const whole = (db: Db, row: object): Row => Object.assign(row, options.joined?.(db, row as Row)) as Row;
  const findBy = (key: SQLiteColumn): ((db: Db, value: number | string) => Row | undefined) => {
    const lookUp = directLookUp(table, key);
    return (db, value) => {
      const row = lookUp(db, value);
      return row && whole(db, row);
    };
  };
  const [find, findByUid] = [findBy(table.id), findBy(table.uid)];
  const title = options.name.replace(/^./, (letter) => letter.toUpperCase());

  return {
    ...options,
    find,
    findByUid,
    get(db, id) {
      const row = find(db, id);
      if (!row) options.whenMissing?.(db, id);
      return found(row, `${title} ${id}`);
    },
    getByUid: (db, uid) => found(findByUid(db, uid), `The ${options.name}`),
    insert(db, values: Record<string, unknown>) {
      const row: Record<string, unknown> = { ...blank };
      for (const [name] of columns) row[name] = values[name] ?? blank[name];
      row.id = insert(db, row);
      return whole(db, row);
    },
    update: directUpdate(table),
    delete: directDelete(table),
  };
}
