import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { PRODUCT_ROOT } from '../platform/files.ts';
import type { Db } from './database.ts';
import { holdForNow } from './folder-lock.ts';

export const MIGRATIONS_FOLDER = path.join(PRODUCT_ROOT, 'api/migrations');

const COPIES_KEPT = 2;

export type SchemaAge = 'empty' | 'older' | 'current' | 'newer';

/** When each migration that has been run was written, which is how Drizzle tells them apart. */
function appliedMigrations({ $client: client }: Db): number[] {
  if (!client.prepare("select 1 from sqlite_schema where name = '__drizzle_migrations'").get()) return [];
  return client.prepare<[], number>('select created_at from __drizzle_migrations').pluck().all();
}

/** How a database stands to this release. It only reads. */
export function schemaAge(db: Db, migrationsFolder = MIGRATIONS_FOLDER): SchemaAge {
  const applied = appliedMigrations(db);
  if (applied.length === 0) return 'empty';
  const theirs = Math.max(...applied);
  const ours = Math.max(...readMigrationFiles({ migrationsFolder }).map((file) => file.folderMillis));
  if (theirs === ours) return 'current';
  return theirs < ours ? 'older' : 'newer';
}

/** Named for the schema that it holds, so an upgrade that fails at every start cannot fill the disk. */
function copyBeforeMigrating(db: Db): string {
  const folder = path.join(path.dirname(db.$client.name), 'before-upgrade');
  const copy = path.join(folder, `schema-${String(appliedMigrations(db).length).padStart(4, '0')}.sqlite`);
  const unfinished = path.join(folder, 'unfinished');
  mkdirSync(folder, { recursive: true });
  rmSync(unfinished, { force: true });
  try {
    db.$client.prepare('VACUUM INTO ?').run(unfinished);
  } catch (cause) {
    rmSync(unfinished, { force: true });
    throw new Error(`The database was not upgraded, as it could not be copied first: ${String(cause)}`, {
      cause,
    });
  }
  renameSync(unfinished, copy);

  const copies = readdirSync(folder).filter((name) => /^schema-\d+\.sqlite$/.test(name));
  const earlier = copies
    .filter((name) => name < path.basename(copy))
    .toSorted()
    .toReversed();
  for (const name of earlier.slice(COPIES_KEPT - 1)) rmSync(path.join(folder, name));
  return copy;
}

/** Names a few of the rows that refer to a record which does not exist, or gives null. */
export function brokenReferences({ $client: client }: Db): string | null {
  const rows = client
    .prepare<[], { table: string; rowid: number | null; parent: string }>(
      'select * from pragma_foreign_key_check limit 3',
    )
    .all();
  const named = rows.map(
    ({ table, rowid, parent }) =>
      `${rowid === null ? 'a row' : `row ${rowid}`} of ${table} refers to a missing row of ${parent}`,
  );
  return named.join('; ') || null;
}

/** Drizzle's own runner commits with no chance to check. This keeps the same record of what has been run. */
function runMigrations(db: Db, migrationsFolder: string): void {
  const client = db.$client;
  const latest = Math.max(...appliedMigrations(db));
  client.exec(
    'create table if not exists __drizzle_migrations (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)',
  );
  for (const { sql, hash, folderMillis } of readMigrationFiles({ migrationsFolder })) {
    if (folderMillis <= latest) continue;
    for (const statement of sql) client.exec(statement);
    client
      .prepare('insert into __drizzle_migrations (hash, created_at) values (?, ?)')
      .run(hash, folderMillis);
  }
  const broken = brokenReferences(db);
  if (broken) throw new Error(broken);
}

/** A database that is up to date is only read. Any other is changed only by the holder of its folder's lock. */
export function migrate(db: Db, migrationsFolder = MIGRATIONS_FOLDER): void {
  const client = db.$client;
  const age = schemaAge(db, migrationsFolder);
  if (age === 'current') return;
  if (age === 'newer') {
    throw new Error(
      `${client.name} was made by a newer release of Pilotlight. ` +
        'Install that release, or restore a backup that this one made.',
    );
  }
  using _ = holdForNow(
    path.dirname(client.name),
    'This release must upgrade the database, and another Pilotlight is using it. Nothing was changed. ' +
      'Restart the server, which upgrades it, and then run this again.',
  );
  const copy = age === 'older' ? copyBeforeMigrating(db) : undefined;

  // A migration that rebuilds a table needs these off, and SQLite ignores the switch inside a transaction.
  client.pragma('foreign_keys = OFF');
  try {
    client.transaction(runMigrations).immediate(db, migrationsFolder);
  } catch (cause) {
    if (!copy) throw cause;
    throw new Error(
      `The upgrade failed and was undone: ${(cause as Error).message}. A copy from before it is ${copy}.`,
      { cause },
    );
  } finally {
    client.pragma('foreign_keys = ON');
  }
}
