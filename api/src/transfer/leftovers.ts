import { rmSync } from 'node:fs';
import path from 'node:path';
import { emptyLog } from '../store/log.ts';
import type { Store } from '../store/store.ts';
import { clearIncoming } from '../store/uploads.ts';
import { restoringFolder } from './backup/layout.ts';

/** Removes the copies of people's data that killed work left behind. Only the holder of the folder's lock may. */
export function clearLeftovers(store: Store): void {
  clearIncoming(store);
  rmSync(restoringFolder(store.dataDir), { recursive: true, force: true });
  // Release 0.1.0 kept an import's rows here.
  rmSync(path.join(store.dataDir, 'importing', 'staging.sqlite'), { force: true });
  // The log still holds the rows of an import that never committed.
  emptyLog(store.db);
}
