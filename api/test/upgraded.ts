import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { databaseFile } from '../src/store/store.ts';
import { startFirm } from './firm.ts';

export const RELEASED = path.join(import.meta.dirname, '../../e2e/compatibility/fixtures/0.1.0/server');

/** Today's server on 0.1.0's database, once `fill` has added rows to that. */
export async function upgraded(
  fill: (insert: (table: string, row: object) => number, db: Database.Database) => void,
) {
  const firm = await startFirm();
  await firm.restart(() => {
    rmSync(firm.dataDir, { recursive: true });
    cpSync(RELEASED, firm.dataDir, { recursive: true });
    const db = new Database(databaseFile(firm.dataDir));
    fill((table, fields) => {
      const row = table === 'history' ? fields : { uid: crypto.randomUUID(), ...fields };
      const names = Object.keys(row);
      const insert = `insert into ${table} (${names.join()}) values (${names.map((name) => `@${name}`).join()})`;
      return Number(db.prepare(insert).run(row).lastInsertRowid);
    }, db);
    db.close();
  });
  return firm.admin;
}
