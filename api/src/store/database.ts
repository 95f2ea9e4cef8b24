import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { addSqlFunctions } from './sql-functions.ts';

export type Db = BetterSQLite3Database & { $client: Database.Database };

/** The driver blocks the thread while it waits for the write lock, so the server gives up quickly. */
export const BUSY_TIMEOUT_MS = 25;

export interface ConnectOptions {
  readonly?: boolean;
  busyTimeoutMs?: number;
  /** Hears each statement as it is run. */
  onStatement?: (statement: string) => void;
}

export function connect(
  file: string,
  { readonly = false, busyTimeoutMs, onStatement }: ConnectOptions = {},
): Db {
  const client = new Database(file, { readonly, verbose: onStatement as Database.Options['verbose'] });
  if (!readonly) client.pragma('journal_mode = WAL');
  client.pragma('synchronous = FULL');
  client.pragma('foreign_keys = ON');
  if (busyTimeoutMs !== undefined) client.pragma(`busy_timeout = ${busyTimeoutMs}`);
  addSqlFunctions(client);
  return drizzle({ client, casing: 'snake_case' });
}

/**
 * Builds a statement once for each connection. Drizzle takes longer to build a small query than SQLite to run it,
 * and the driver frees none until the event loop turns, which in an import is after the last row.
 */
export function prepared<Statement extends object>(build: (db: Db) => Statement): (db: Db) => Statement {
  const statements = new WeakMap<Db, Statement>();
  return (db) => {
    const statement = statements.get(db) ?? build(db);
    statements.set(db, statement);
    return statement;
  };
}

/** The driver takes longer to wrap a function in a transaction than SQLite to run a savepoint. */
export const transactionRunner = prepared((db) => db.$client.transaction((work: () => unknown) => work()));

/** Gives several reads one view of the database, whatever another connection commits meanwhile. */
export function snapshot<Result>(db: Db, read: () => Result): Result {
  return transactionRunner(db).deferred(read) as Result;
}

/** The same, for reads that wait on a file between them. Nothing else may use the connection meanwhile. */
export async function snapshotAsync<Result>(db: Db, read: () => Promise<Result>): Promise<Result> {
  db.$client.exec('begin');
  try {
    return await read();
  } finally {
    if (db.$client.inTransaction) db.$client.exec('rollback');
  }
}
