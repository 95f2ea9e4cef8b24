import type { FastifyReply } from 'fastify';
import { moduleBeside } from '../platform/files.ts';
import type { Api } from '../platform/http.ts';
import { openThreads } from '../platform/threads.ts';
import type { Threads } from '../platform/threads.ts';
import type { Db } from '../store/database.ts';
import { readGate } from '../store/log.ts';
import { databaseFile } from '../store/store.ts';
import type { Store } from '../store/store.ts';
import { writeMark } from '../store/table-use.ts';
import { createReadQueue } from './read-queue.ts';
import type { Answer } from './read-queue.ts';
import type { READ_TASKS } from './read-tasks.ts';
import { sendAnswer } from './send-answer.ts';
import type { Json } from './send-answer.ts';

/** Two, so that one slow sort does not hold up everyone else. */
const READER_THREADS = 2;

type Reads = typeof READ_TASKS;
type Input<Name extends keyof Reads> = Parameters<Reads[Name]>[1];
type JsonRead = { [Name in keyof Reads]: ReturnType<Reads[Name]> extends Json ? Name : never }[keyof Reads];

/** Each read is on behalf of a reply. If its caller hangs up before a thread is free, it never runs. */
export interface Readers {
  /** Others may be given the same result, so leave it unchanged. */
  run<Name extends keyof Reads>(
    reply: FastifyReply,
    task: Name,
    input: Input<Name>,
  ): Promise<ReturnType<Reads[Name]>>;
  /** Replies with what the thread serialised. */
  send<Name extends JsonRead>(reply: FastifyReply, task: Name, input: Input<Name>): Promise<never>;
}

export type Exporters = Pick<Threads<Reads>, 'run'>;

type Tasks = Record<string, (db: Db, input: unknown) => Answer>;
type Pool = Pick<Threads<Tasks>, 'run'>;

/** Threads with read-only connections, which close with the server. */
function openPool(api: Api, store: Store, threads: { size: number; keep: number }): Pool {
  const module = moduleBeside(import.meta.url, 'read-worker');
  const pool = openThreads<Tasks>({ module, workerData: databaseFile(store.dataDir), ...threads });
  api.addHook('onClose', () => pool.close());
  return { run: (task, input, signal) => readGate(store.db)(() => pool.run(task, input, signal)) };
}

export function openReaders(api: Api, store: Store): Readers {
  const pool = openPool(api, store, { size: READER_THREADS, keep: 1 });
  const queue = createReadQueue({
    threads: READER_THREADS,
    run: ({ task, input }) => pool.run(task, input),
    writeMark: () => writeMark(store.db),
  });

  // Not `request.signal`, which misses a caller who left while their token was being checked.
  async function ask({ raw }: FastifyReply, task: string, input: unknown): Promise<Answer> {
    const gone = new AbortController();
    const hangUp = (): void => gone.abort();
    if (raw.destroyed) hangUp();
    raw.once('close', hangUp);
    return queue({ task, input }, gone.signal).finally(() => raw.off('close', hangUp));
  }

  return {
    run: async (reply, task, input) => (await ask(reply, task, input)).result as never,
    send: async (reply, task, input) => sendAnswer(reply, await ask(reply, task, input)),
  };
}

export function openExporters(api: Api, store: Store): Exporters {
  const pool = openPool(api, store, { size: 1, keep: 0 });
  return { run: async (task, input, signal) => (await pool.run(task, input, signal)).result as never };
}
