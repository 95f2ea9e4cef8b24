import { engineerLabel } from '@pilotlight/sync-protocol/records/work-report';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useNameOf } from '../../../data/view.ts';

export function useEngineerNames(job: HeldJob): string {
  const nameOf = useNameOf();
  return engineerLabel(
    job.report,
    onJob(job, job.pack.visits).map((visit) => nameOf(visit.userId)),
  );
}
