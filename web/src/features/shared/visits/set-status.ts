import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { doubtOnFinishing } from '@pilotlight/sync-protocol/rules/finishing';
import { labelOf, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { queueWork, work } from '../../../data/work.ts';
import { confirm } from '../../../ui/notify.ts';

async function readyToFinish(job: HeldJob): Promise<boolean> {
  const ticked = onJob(job, job.pack.coveredAppliances);
  const doubt = doubtOnFinishing({
    job: job.report,
    appliances: job.pack.appliances,
    isTicked: ({ uid }) => ticked.some(({ applianceUid }) => applianceUid === uid),
  });
  return !doubt || confirm({ ...doubt, cancel: 'Go back' });
}

export function useSetStatus(job: HeldJob, visit: Visit): (status: VisitStatus) => Promise<void> {
  const setOn = useToday();
  return async (status) => {
    if (status === 'done' && !(await readyToFinish(job))) return;
    const from = { status: visit.status, dateStart: visit.dateStart };
    const args = { uid: visit.uid, workReportUid: job.report.uid, status, setOn, from };
    await queueWork([work({ definition: setVisitStatusOperation, label: labelOf(job), args })]);
  };
}
