import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { confirmAppliances } from '../../../data/finishing.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { queueWork, work } from '../../../data/work.ts';

export function useSetStatus(job: HeldJob, visit: Visit): (status: VisitStatus) => Promise<void> {
  const setOn = useToday();
  return async (status) => {
    if (status === 'done' && !(await confirmAppliances(job))) return;
    const from = { status: visit.status, dateStart: visit.dateStart };
    const args = { uid: visit.uid, workReportUid: job.report.uid, status, setOn, from };
    await queueWork([work({ definition: setVisitStatusOperation, label: labelOf(job), args })]);
  };
}
