import { threadId } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { Problem } from '../src/platform/problem.ts';
import { serveTasks } from '../src/platform/threads.ts';

export const SAMPLE_TASKS = {
  threadId: (_context: null, _input: null) => threadId,
  /** Holds the thread until the test sets the flag. */
  wait: (_context: null, flag: Int32Array) => void Atomics.wait(flag, 0, 0),
  /** Holds a file's write lock through one statement, which signals `begun` and runs until the test sets `flag`. */
  query(_context: null, { file, begun, flag }: { file: string; begun: Int32Array; flag: Int32Array }) {
    const db = new Database(file);
    db.function('begun', () => Atomics.store(begun, 0, 1));
    db.function('released', () => Atomics.load(flag, 0));
    db.exec('begin; create table unfinished (id)');
    db.prepare(
      'with recursive n(i) as (select begun() union all select i + 1 from n where not released()) select max(i) from n',
    ).get();
    db.exec('commit');
  },
  refuse(_context: null, detail: string) {
    throw new Problem('invalid', detail, { errors: { page: 'Is wrong' } });
  },
  fail(_context: null, code: string) {
    throw Object.assign(new Error('It broke'), { code });
  },
  crash: (_context: null, _input: null) => process.exit(1),
};

export const serve = serveTasks(SAMPLE_TASKS, null);
