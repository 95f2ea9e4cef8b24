import { setImmediate } from 'node:timers/promises';
import { requireAccess } from '../../platform/access.ts';
import type { Actor } from '../../platform/access.ts';
import { workReportKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { runCommand } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { recordFinishedWork } from './finished-work.ts';

const CUSTOMERS_AT_ONCE = 200;

function countJobs(write: Write, jobIds: number[]): void {
  requireAccess(write.actor, 'admin');
  for (const id of jobIds) {
    const job = workReportKind.find(write.db, id);
    if (job) recordFinishedWork(write, job);
  }
}

/** Counts the jobs that `jobsAheadOfDates` found, a few customers at a time so that phones go on syncing. */
export async function catchUpDates(store: Store, actor: Actor, behind: number[][]): Promise<void> {
  for (let start = 0; start < behind.length; start += CUSTOMERS_AT_ONCE) {
    const jobIds = behind.slice(start, start + CUSTOMERS_AT_ONCE).flat();
    runCommand(store, { actor, source: 'system' }, (write) => countJobs(write, jobIds));
    // oxlint-disable-next-line no-await-in-loop -- the pause between batches is the point
    await setImmediate();
  }
}
