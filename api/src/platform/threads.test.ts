import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { SAMPLE_TASKS } from '../../test/sample-worker.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { openThreads } from './threads.ts';
import type { ThreadOptions } from './threads.ts';

function startPool(options: Partial<ThreadOptions> = {}) {
  const module = new URL('../../test/sample-worker.ts', import.meta.url);
  const pool = openThreads<typeof SAMPLE_TASKS>({ module, size: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

function gate() {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const open = () => {
    Atomics.store(flag, 0, 1);
    Atomics.notify(flag, 0);
  };
  return { flag, open };
}

test('a slow task does not hold up another while there is a thread to spare', async () => {
  const pool = startPool({ size: 2 });
  const { flag, open } = gate();
  const slow = pool.run('wait', flag);
  const answeredBy = await Promise.all([pool.run('threadId', null), pool.run('threadId', null)]);
  open();
  await slow;
  expect(answeredBy[0]).toBe(answeredBy[1]);
});

test('a refusal and a fault reach the caller whole, and the thread carries on', async () => {
  const pool = startPool();
  const first = await pool.run('threadId', null);
  await expect(pool.run('refuse', 'No.')).rejects.toMatchObject({
    body: { status: 400, detail: 'No.', errors: { page: 'Is wrong' } },
  });
  await expect(pool.run('fail', 'SQLITE_CORRUPT')).rejects.toMatchObject({
    message: 'It broke',
    code: 'SQLITE_CORRUPT',
  });
  expect(await pool.run('threadId', null)).toBe(first);
});

test('a crash fails its own task, and the next one gets a new thread', async () => {
  const pool = startPool();
  const [first, crashed, next] = [
    pool.run('threadId', null),
    pool.run('crash', null),
    pool.run('threadId', null),
  ];
  await expect(crashed).rejects.toThrow('exited with code: 1');
  expect(await next).toBeGreaterThan(await first);
});

test('a task cancelled in the middle of a query changes nothing, and the next one gets a new thread', async () => {
  const pool = startPool();
  const file = path.join(scratchFolder(), 'held.sqlite');
  const [begun, { flag, open }] = [gate().flag, gate()];
  const cancel = new AbortController();
  const first = await pool.run('threadId', null);
  const query = pool.run('query', { file, begun, flag }, cancel.signal);
  const next = pool.run('threadId', null);
  await vi.waitUntil(() => Atomics.load(begun, 0), { timeout: 60_000 });

  cancel.abort();
  await expect(query).rejects.toMatchObject({ code: 'busy' });
  expect(await next).toBeGreaterThan(first);
  open();
  const db = new Database(file, { timeout: 60_000 });
  onTestFinished(() => void db.close());
  db.exec('begin immediate');
  expect(db.prepare('select name from sqlite_schema').all()).toEqual([]);
});

test('a task that could itself be cancelled is not stranded behind one that was', async () => {
  const pool = startPool();
  const cancel = new AbortController();
  const first = await pool.run('threadId', null);
  const slow = pool.run('wait', gate().flag, cancel.signal);
  const next = pool.run('threadId', null, new AbortController().signal);
  cancel.abort();
  await expect(slow).rejects.toMatchObject({ code: 'busy' });
  expect(await next).toBeGreaterThan(first);
});

test('a task cancelled while it waits never runs, and costs no thread', async () => {
  const pool = startPool();
  const { flag, open } = gate();
  const cancel = new AbortController();
  const first = await pool.run('threadId', null);
  const [slow, waiting] = [pool.run('wait', flag), pool.run('crash', null, cancel.signal)];
  cancel.abort();
  await expect(waiting).rejects.toMatchObject({ code: 'busy' });
  open();
  await slow;
  expect(await pool.run('threadId', null)).toBe(first);
});

test('a thread that cannot start fails the task with the cause', async () => {
  const pool = startPool({ module: new URL('missing.ts', import.meta.url) });
  await expect(pool.run('threadId', null)).rejects.toThrow('missing.ts');
});

test.each([
  [0, false],
  [1, true],
])('told to keep %i, a pool still has its thread after a long wait: %s', async (keep, same) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = startPool({ keep });
  const first = await pool.run('threadId', null);
  vi.runAllTimers();
  expect((await pool.run('threadId', null)) === first).toBe(same);
});

test('closing lets the running task finish and refuses the rest', async () => {
  const pool = startPool();
  const { flag, open } = gate();
  await pool.run('threadId', null);
  const tasks = [pool.run('wait', flag), pool.run('threadId', null)];
  const closed = pool.close();
  open();
  expect(await Promise.allSettled([...tasks, pool.run('threadId', null), closed])).toMatchObject([
    { status: 'fulfilled' },
    { reason: { code: 'busy' } },
    { reason: { code: 'busy' } },
    { status: 'fulfilled' },
  ]);
});
