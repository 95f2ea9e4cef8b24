import type { Kept } from '@pilotlight/sync-protocol/wire/forgetting';
import { forgetCustomer } from '../../features/forgetting/commands.ts';
import { queuePushes } from '../../features/notifications/queueing.ts';
import type { Actor } from '../../platform/access.ts';
import { openStore } from '../../store/store.ts';
import type { Store } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import { finishForgetting } from './forgotten-note.ts';

/** Long enough for any save. During an import the answer is 503, as it is for any other write. */
const LOCK_WAIT_MS = 3000;

function open(dataDir: string, nowMs: number): Store & Disposable {
  const store = openStore({ dataDir, clock: () => nowMs, busyTimeoutMs: LOCK_WAIT_MS });
  return Object.assign(store, { [Symbol.dispose]: () => store.close() });
}

export const FORGET_TASKS = {
  erase(dataDir: string, { id, actor, nowMs }: { id: number; actor: Actor; nowMs: number }): Kept[] {
    using store = open(dataDir, nowMs);
    // It cancels their coming visits, which the engineers must hear of.
    store.onRowChange = queuePushes;
    return runCommand(store, { actor, source: 'rest' }, (write) => forgetCustomer(write, id));
  },

  async finish(dataDir: string, nowMs: number): Promise<void> {
    using store = open(dataDir, nowMs);
    await finishForgetting(store);
  },
};
