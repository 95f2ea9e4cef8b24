import { statSync } from 'node:fs';
import { databaseFile, LostDatabase } from './folder-state.ts';
import { asLoss, openToRead, requireUndamaged } from './soundness.ts';

// SQLite goes on committing to a file that has been deleted or cut short, and that work is gone when it closes.

/** Once it has found the database lost, it says so until the store is closed. */
export interface LossWatch {
  /** Looks at the file, which costs one `stat`. */
  check(): LostDatabase | null;
  /** Takes note of an error, if it shows that the database is damaged. */
  hear(error: unknown): void;
  /** Each is called once. */
  listeners: Set<(loss: LostDatabase) => void>;
}

export function watchForLoss(dataDir: string): LossWatch {
  const file = databaseFile(dataDir);
  const listeners: LossWatch['listeners'] = new Set();
  let seen = statSync(file);
  let loss: LostDatabase | null = null;

  function hear(error: unknown): void {
    if (loss) return;
    loss = asLoss(error);
    if (loss) for (const listener of listeners) listener(loss);
  }

  function requireSameFile(): void {
    const now = statSync(file, { throwIfNoEntry: false });
    if (!now) throw new LostDatabase('missing, though it was there when it was opened');
    if (now.ino !== seen.ino) throw new LostDatabase('not the file that was opened');
    if (now.size < seen.size) {
      // A VACUUM shrinks it too, to just the size that it claims. The store's own connection would answer from its cache.
      using db = openToRead(dataDir);
      const pragma = (name: string): number => Number(db.$client.pragma(name, { simple: true }));
      if (now.size !== pragma('page_count') * pragma('page_size')) requireUndamaged(db, 'quick_check');
    }
    seen = now;
  }

  return {
    hear,
    listeners,
    check() {
      try {
        if (!loss) requireSameFile();
      } catch (error) {
        hear(error);
        if (!loss) throw error;
      }
      return loss;
    },
  };
}
