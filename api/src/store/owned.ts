import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { PACK_LISTS } from '@pilotlight/sync-protocol/wire/packs';
import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { recordKind } from './kinds.ts';
import type { Belonging, RecordKind, RecordTable, RowOf } from './kinds.ts';
import { inJsonList } from './lists.ts';
import { uploads } from './tables/uploads.ts';
import type { Unit } from './touched.ts';

export type Owner = 'customerId' | 'workReportId';

/** A row with bytes comes with their details. */
type Listed<Table extends RecordTable> = RowOf<Table> &
  (Table extends { path: SQLiteColumn } ? Upload : unknown);

/** Rows that hang under a customer or a job. */
export interface OwnedKind<Table extends RecordTable> extends RecordKind<Table> {
  under: Owner;
  /** The rows under these customers or jobs, each one's oldest first. */
  of(this: void, db: Db, ownerIds: number[]): Listed<Table>[];
  withIds(this: void, db: Db, ids: number[]): Listed<Table>[];
  /** The ids of one owner's rows, in no order. */
  idsUnder(this: void, db: Db, ownerId: number): number[];
}

/** A job travels with all that hangs under it. */
export function jobUnit(id: number): Unit {
  return { kind: PACK_LISTS.workReports.name, id };
}

/** `also` says where else a row belongs, besides with its owner. */
export function ownedKind<Table extends RecordTable>(
  { name, under }: { name: string; under: Owner },
  table: Table,
  also?: (row: RowOf<Table>) => Belonging,
): OwnedKind<Table> {
  const from: RecordTable = table;
  const columns = getTableColumns(from);
  const { [under]: owner, path, writtenAt, addedAt } = columns;
  // Work can arrive in any order, so a row that says when it was done goes by that.
  const oldestFirst = [writtenAt ?? addedAt ?? [], from.id].flat();
  if (!owner) throw new Error(`The table of each ${name} needs the column ${under}.`);
  const selectBy = (column: SQLiteColumn): OwnedKind<Table>['of'] => {
    const select = prepared((db) => {
      const rows = db.select({ ...(path && getTableColumns(uploads)), ...columns }).from(from);
      const joined = path
        ? (rows.innerJoin(uploads, eq(uploads.path, path)) as unknown as typeof rows)
        : rows;
      return joined
        .where(inJsonList(column, 'ids'))
        .orderBy(owner, ...oldestFirst)
        .prepare();
    });
    return (db, ids) => select(db).all({ ids: JSON.stringify(ids) }) as never;
  };
  const selectIds = prepared((db) =>
    db
      .select({ id: from.id })
      .from(from)
      .where(eq(owner, sql.placeholder('id')))
      .prepare(),
  );
  const unitOf = (row: RowOf<Table>): Unit =>
    under === 'workReportId' ? jobUnit(row[under] as number) : { kind: name, id: row.id };
  return {
    ...recordKind({
      name,
      table,
      belongs: (row) => ({ [under]: row[under], unit: unitOf(row), ...also?.(row) }),
    }),
    under,
    of: selectBy(owner),
    withIds: selectBy(from.id),
    idsUnder: (db, id) => selectIds(db).values({ id }).flat() as number[],
  };
}
