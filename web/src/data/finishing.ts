import { doubtOnFinishing } from '@pilotlight/sync-protocol/rules/finishing';
import { confirm } from '../ui/notify.ts';
import { onJob } from './jobs.ts';
import type { HeldJob } from './jobs.ts';

/** Asks, if it is in doubt which appliances a finished job counts for. `toggled` is a tick that is about to change. */
export async function confirmAppliances(job: HeldJob, toggled?: string): Promise<boolean> {
  const ticked = new Set(onJob(job, job.pack.coveredAppliances).map(({ applianceUid }) => applianceUid));
  const doubt = doubtOnFinishing({
    job: job.report,
    appliances: job.pack.appliances,
    isTicked: ({ uid }) => ticked.has(uid) !== (uid === toggled),
  });
  return !doubt || confirm({ ...doubt, cancel: 'Go back' });
}
