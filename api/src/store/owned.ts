import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { eq, getTableColumns } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { prepared } from './database.ts';
import type { Db } from './database.ts';
import { recordKind } from './kinds.ts';
import type { Belonging, RecordKind, RecordTable, RowOf } from './kinds.ts';
import { inJsonList } from './lists.ts';
import { uploads } from './tables/uploads.ts';

export type Owner = 'customerId' | 'workReportId';

/** Rows that hang under a customer or a job. */
export interface OwnedKind<Table extends RecordTable> extends RecordKind<Table> {
  under: Owner;
  /** The rows under these customers or jobs, each one's oldest first. A row with bytes comes with their details. */
  of(
    this: void,
    db: Db,
    ownerIds: number[],
  ): (RowOf<Table> & (Table extends { path: SQLiteColumn } ? Upload : unknown))[];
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
  const select = prepared((db) => {
    const rows = db.select({ ...(path && getTableColumns(uploads)), ...columns }).from(from);
    const joined = path ? (rows.innerJoin(uploads, eq(uploads.path, path)) as unknown as typeof rows) : rows;
    return joined
      .where(inJsonList(owner, 'ids'))
      .orderBy(owner, ...oldestFirst)
      .prepare();
  });
  return {
    ...recordKind({ name, table, belongs: (row) => ({ [under]: row[under], ...also?.(row) }) }),
    under,
    of: (db, ownerIds) => select(db).all({ ids: JSON.stringify(ownerIds) }) as never,
  };
}
