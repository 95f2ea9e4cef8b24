import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createReadQueue, HEAVY_CPU_MS } from './read-queue.ts';
import type { Answer } from './read-queue.ts';

/** A queue before two threads that answer only when the test says so. */
function startQueue() {
  const started: string[] = [];
  const running = new Map<string, PromiseWithResolvers<Answer>>();
  let writes = 0;
  const queue = createReadQueue({
    threads: 2,
    writeMark: () => String(writes),
    run({ task }) {
      started.push(task);
      running.set(task, Promise.withResolvers());
      return running.get(task)!.promise;
    },
  });
  return {
    started,
    running,
    write: () => writes++,
    ask: async (task: string, gone?: AbortSignal) => (await queue({ task, input: null }, gone)).result,
    async finish(task: string, { result = task, cpuMs = 1 } = {}) {
      running.get(task)!.resolve({ result, tables: [], cpuMs });
      await nextTurn();
    },
  };
}

test('callers share a running read until something is written, and then share the one after it', async () => {
  const { ask, write, finish, started } = startQueue();
  const before = [ask('calendar'), ask('calendar')];
  write();
  const after = [ask('calendar'), ask('calendar')];
  write();
  after.push(ask('calendar'));
  expect(started).toEqual(['calendar']);
  await finish('calendar', { result: 'old' });
  await finish('calendar', { result: 'new' });
  expect(await Promise.all([...before, ...after])).toEqual(['old', 'old', 'new', 'new', 'new']);
  expect(started).toHaveLength(2);
});

test('a waiting read is dropped when its last caller has gone, and not before', async () => {
  const { ask, finish, started } = startQueue();
  const gone = new AbortController();
  for (const task of ['first', 'second']) void ask(task);
  const asked = [ask('left', gone.signal), ask('shared', gone.signal), ask('shared')];
  gone.abort();
  const settled = Promise.allSettled([...asked, ask('late', gone.signal)]);
  for (const task of ['first', 'second', 'shared']) await finish(task);
  expect(started).toEqual(['first', 'second', 'shared']);
  expect(await settled).toMatchObject([
    { reason: { code: 'busy' } },
    { value: 'shared' },
    { value: 'shared' },
    { reason: { code: 'busy' } },
  ]);
});

test('heavy reads take turns on one thread and leave the other free, until they prove light', async () => {
  const { ask, finish, started } = startQueue();
  const slowly = { cpuMs: HEAVY_CPU_MS + 1 };
  for (const task of ['calendar', 'sort']) void ask(task);
  await finish('calendar', slowly);
  await finish('sort', slowly);
  started.length = 0;

  for (const task of ['calendar', 'sort', 'list']) void ask(task);
  await finish('list');
  expect(started.splice(0)).toEqual(['calendar', 'list']);
  await finish('calendar');
  void ask('calendar');
  expect(started).toEqual(['sort', 'calendar']);
});

test('a read that fails frees its thread, and is not the answer to the next caller', async () => {
  const { ask, finish, running } = startQueue();
  const failed = ask('list');
  running.get('list')!.reject(new Error('It broke'));
  await expect(failed).rejects.toThrow('It broke');
  const again = ask('list');
  await finish('list');
  expect(await again).toBe('list');
});
