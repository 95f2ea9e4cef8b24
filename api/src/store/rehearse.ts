import type { Actor } from '../platform/access.ts';
import type { Store } from './store.ts';
import { runCommand } from './write.ts';
import type { Write } from './write.ts';

class RolledBack extends Error {
  answer: unknown;
}

/** Runs a command and undoes it, to learn what it would do. */
export function rehearse<Answer>(store: Store, actor: Actor, command: (write: Write) => Answer): Answer {
  try {
    return runCommand(store, { actor, source: 'rest' }, (write) => {
      throw Object.assign(new RolledBack(), { answer: command(write) });
    });
  } catch (error) {
    if (error instanceof RolledBack) return error.answer as Answer;
    throw error;
  }
}
