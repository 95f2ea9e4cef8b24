import { hash } from 'node:crypto';
import Database from 'better-sqlite3';

interface Claimant {
  row: number;
  values: object;
  unread: string;
}

export function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64').slice(0, 16);
}

/** What a checked file will do, kept on disk so that memory does not grow with the file. */
export interface Staging extends Disposable {
  /** For a planner's own tables. */
  scratch: Database.Database;
  /** Gives `key` to this row, or says which row has it already. */
  claim(key: string, by: Claimant): { row: number; isSameRead: boolean; isSameUnread: boolean } | undefined;
  isClaimed(key: string): boolean;
  /** Keeps a row to be decided after the rest, and after those that were put off before it. */
  defer(row: object): void;
  deferred(): Generator<unknown>;
  add(row: number, step: { id?: number }): void;
  /** Steps that bring their own id come first, so that no id is handed out which a later row needs. */
  steps(): Generator<[row: number, step: unknown]>;
}

export function openStaging(): Staging {
  // SQLite gives this file no name, so the customers in it go with the process, however that ends.
  const scratch = new Database('');
  // Nothing here outlives the import, so none of it needs to survive a crash.
  scratch.exec(`
    pragma journal_mode = memory; pragma synchronous = off; pragma cache_size = -8000;
    create table claims (key text primary key, row integer, digest text, unread text) without rowid;
    create table steps (row integer primary key, has_id integer, step text);
    create table put_off (turn integer primary key, row text);
    begin`);
  const insertClaim = scratch.prepare('insert into claims values (?, ?, ?, ?) on conflict do nothing');
  const findClaim = scratch.prepare<[string], { row: number; digest: string; unread: string }>(
    'select * from claims where key = ?',
  );
  const insertDeferred = scratch.prepare('insert into put_off values (null, ?)');
  const nextDeferred = scratch
    .prepare<[number], [number, string]>('select * from put_off where turn > ? order by turn limit 1')
    .raw();
  const insertStep = scratch.prepare('insert into steps values (?, ?, ?)');
  const selectSteps = scratch
    .prepare<[number], [number, string]>('select row, step from steps where has_id = ?')
    .raw();

  return {
    scratch,
    claim(key, by) {
      const [digest, unread] = [digestOf(by.values), by.unread && digestOf(by.unread)];
      const earlier =
        insertClaim.run(key, by.row, digest, unread).changes === 0 ? findClaim.get(key) : undefined;
      return (
        earlier && {
          row: earlier.row,
          isSameRead: earlier.digest === digest,
          isSameUnread: earlier.unread === unread,
        }
      );
    },
    isClaimed: (key) => findClaim.get(key) !== undefined,
    defer: (row) => void insertDeferred.run(JSON.stringify(row)),
    // One query for each, because nothing can be staged while a query is open.
    *deferred() {
      for (let next = nextDeferred.get(0); next; next = nextDeferred.get(next[0])) yield JSON.parse(next[1]);
    },
    add: (row, step) => void insertStep.run(row, step.id === undefined ? 0 : 1, JSON.stringify(step)),
    *steps() {
      for (const hasId of [1, 0]) {
        for (const [row, step] of selectSteps.iterate(hasId)) yield [row, JSON.parse(step)];
      }
    },
    [Symbol.dispose]: () => void scratch.close(),
  };
}
