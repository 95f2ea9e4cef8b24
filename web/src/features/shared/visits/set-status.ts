import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { typesBookedFor } from '@pilotlight/sync-protocol/rules/due';
import { labelOf, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { queueWork, work } from '../../../data/work.ts';
import { confirm } from '../../../ui/notify.ts';

/** Finishing moves due dates, which never move back, so it must be clear which appliances they belong to. */
async function readyToFinish(job: HeldJob): Promise<boolean> {
  const { report, pack } = job;
  const inUse = new Set(pack.appliances.flatMap(({ type, removed }) => (removed ? [] : type)));
  const movesDates = report.typeOfWork === 'Service' || report.typeOfWork === 'Install';
  const inDoubt = inUse.has('Boiler') && inUse.has('Fire') && onJob(job, pack.coveredAppliances).length === 0;
  if (!movesDates || !inDoubt || typesBookedFor(report)) return true;
  return confirm({
    title: 'Was it just the boiler?',
    message: 'No appliance is ticked, so this job counts for the boiler and not for the fire.',
    confirm: 'Just the boiler',
    cancel: 'Go back',
  });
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
