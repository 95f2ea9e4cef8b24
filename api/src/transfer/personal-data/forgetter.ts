import type { Kept } from '@pilotlight/sync-protocol/wire/forgetting';
import type { Actor } from '../../platform/access.ts';
import { moduleBeside } from '../../platform/files.ts';
import { asProblem, Problem } from '../../platform/problem.ts';
import { openThreads } from '../../platform/threads.ts';
import type { Store } from '../../store/store.ts';
import { isWipeOwed } from '../../store/wipe.ts';
import type { FORGET_TASKS } from './tasks.ts';

const IDLE_MS = 10_000;

export interface Forgetter {
  /** It resolves only once the bytes have gone. */
  forget(actor: Actor, id: number): Promise<Kept[]>;
  /** Finishes a wipe that a kill, a backup or a full disk put off. */
  catchUp(): Promise<void>;
  close(): Promise<void>;
}

function unfinished(error: unknown): unknown {
  const code = asProblem(error)?.code;
  if (code !== 'busy' && code !== 'disk-full') return error;
  const cause = code === 'busy' ? 'a backup or other long task is using it' : 'the disk has too little room';
  return new Problem(
    code,
    `The customer is forgotten, but old copies are not yet wiped from the database, because ${cause}. The server will keep trying.`,
  );
}

/** One thread erases and wipes in turn, so reads and pulls carry on while writes answer 503. */
export function createForgetter(store: Store): Forgetter {
  const module = moduleBeside(import.meta.url, 'forget-worker');
  const pool = openThreads<typeof FORGET_TASKS>({
    module,
    workerData: store.dataDir,
    size: 1,
    idleMs: IDLE_MS,
  });
  const finish = (): Promise<void> => pool.run('finish', store.clock());
  return {
    async forget(actor, id) {
      const kept = await pool.run('erase', { id, actor, nowMs: store.clock() });
      for (const clear of store.forgetListeners) await clear();
      await finish().catch((error: unknown) => {
        throw unfinished(error);
      });
      return kept;
    },
    catchUp: async () => (isWipeOwed(store.db) ? finish() : undefined),
    close: () => pool.close(),
  };
}
