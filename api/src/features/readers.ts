import type { FastifyReply } from 'fastify';
import { moduleBeside } from '../platform/files.ts';
import type { Api } from '../platform/http.ts';
import { openThreads } from '../platform/threads.ts';
import type { Threads } from '../platform/threads.ts';
import { databaseFile } from '../store/store.ts';
import type { Store } from '../store/store.ts';
import type { READ_TASKS } from './read-tasks.ts';

export type Readers = Threads<typeof READ_TASKS>;

/** Threads with read-only connections, which close with the server. */
export function openReaders(api: Api, store: Store, threads: { size: number; keep: number }): Readers {
  const module = moduleBeside(import.meta.url, 'read-worker');
  const pool: Readers = openThreads({ module, workerData: databaseFile(store.dataDir), ...threads });
  api.addHook('onClose', () => pool.close());
  return pool;
}

/** Sends a reply that a worker has already serialised. */
export async function sendJson(reply: FastifyReply, json: Promise<string>): Promise<never> {
  const text = await json;
  return reply.type('application/json; charset=utf-8').send(text) as never;
}
