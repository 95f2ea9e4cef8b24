import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { connect } from './database.ts';
import { readMeta, writeMeta } from './meta.ts';
import { migrate, MIGRATIONS_FOLDER, schemaAge } from './migrate.ts';
import { databaseFile, openStore } from './store.ts';

/** The migrations of a release that follows this one. */
function laterRelease(...statements: string[]) {
  const folder = scratchFolder();
  cpSync(MIGRATIONS_FOLDER, folder, { recursive: true });
  const journalFile = path.join(folder, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  for (const [index, statement] of statements.entries()) {
    journal.entries.push({ tag: `later-${index}`, when: journal.entries.at(-1).when + 1 });
    writeFileSync(path.join(folder, `later-${index}.sql`), statement);
  }
  writeFileSync(journalFile, JSON.stringify(journal));
  return folder;
}

function existingData() {
  const store = openStore({ dataDir: scratchFolder() });
  onTestFinished(() => store.close());
  writeMeta(store.db, 'note', 'kept');
  return { ...store, copies: path.join(store.dataDir, 'before-upgrade') };
}

test('a database is copied before it is upgraded, and a new one is not', () => {
  const { db, copies } = existingData();
  expect(existsSync(copies)).toBe(false);

  migrate(db, laterRelease("delete from meta where key = 'note'"));

  const copy = connect(path.join(copies, readdirSync(copies)[0]!), { readonly: true });
  expect([readMeta(copy, 'note'), schemaAge(copy)]).toEqual(['kept', 'current']);
  expect(readMeta(db, 'note')).toBeUndefined();
  copy.$client.close();
});

test('the copies from the last two upgrades are kept', () => {
  const { db, copies } = existingData();
  migrate(db, laterRelease('select 1'));
  const [first] = readdirSync(copies);
  migrate(db, laterRelease('select 1', 'select 2'));
  migrate(db, laterRelease('select 1', 'select 2', 'select 3'));
  expect(readdirSync(copies)).toHaveLength(2);
  expect(readdirSync(copies)).not.toContain(first);
});

test('an upgrade that fails changes nothing, names the cause, and leaves one copy however often it is tried', () => {
  const { db, copies } = existingData();
  const release = laterRelease('delete from meta', 'drop table nonesuch');
  expect(() => migrate(db, release)).toThrow(/failed and was undone.*no such table: nonesuch/);
  expect(() => migrate(db, release)).toThrow('failed and was undone');
  expect(readMeta(db, 'note')).toBe('kept');
  expect(readdirSync(copies)).toHaveLength(1);
});

test('an upgrade that leaves a row referring to nothing is undone, and names the row', () => {
  const { db } = existingData();
  const release = laterRelease('delete from meta', "update firm set logo_path = 'gone'");
  expect(() => migrate(db, release)).toThrow('undone: row 1 of firm refers to a missing row of uploads');
  expect([readMeta(db, 'note'), schemaAge(db)]).toEqual(['kept', 'current']);
});

test('a database from a newer release is refused', () => {
  const { db, dataDir } = existingData();
  migrate(db, laterRelease('select 1'));
  expect(() => openStore({ dataDir })).toThrow(`${databaseFile(dataDir)} was made by a newer release`);
});

test('an up-to-date database opens while another connection holds the write lock', () => {
  const { db, dataDir, signingKey } = existingData();
  db.$client.exec('BEGIN IMMEDIATE');
  const second = openStore({ dataDir });
  expect(second.signingKey).toBe(signingKey);
  second.close();
});
