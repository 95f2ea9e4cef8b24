import { setVisitStatusOperation } from '@pilotlight/sync-protocol/operations/visits';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import type { Covering } from '@pilotlight/sync-protocol/rules/covers';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { doubtOnFinishing } from '@pilotlight/sync-protocol/rules/finishing';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import { confirm } from '../ui/notify.ts';
import { labelOf, onJob } from './jobs.ts';
import type { HeldJob, HeldReport, JobVisit } from './jobs.ts';
import { work } from './work.ts';
import type { Work } from './work.ts';

/** The address parameter that opens a job's paperwork. It holds a kind of document, or one of the values below. */
export const DOCUMENT_PANEL = 'document';
/** The whole flow, which ends in Done or a return. */
export const FINISH = 'finish';
/** Only the reason, part and time of a return. */
export const RETURN = 'return';

export function statusWork(
  { visit, ...job }: JobVisit,
  tap: { status: VisitStatus; setOn: Day; returnNote?: ReturnNote },
): Work {
  const from = { status: visit.status, dateStart: visit.dateStart };
  const args = { ...tap, uid: visit.uid, workReportUid: job.report.uid, from };
  return work({ definition: setVisitStatusOperation, label: labelOf(job), args });
}

/** `toggled` is a tick that is about to change. */
export function coveringOf(job: HeldJob, toggled?: string): Covering & { job: HeldReport } {
  const ticked = new Set(onJob(job, job.pack.coveredAppliances).map(({ applianceUid }) => applianceUid));
  return {
    job: job.report,
    appliances: job.pack.appliances,
    isTicked: ({ uid }) => ticked.has(uid) !== (uid === toggled),
  };
}

/** Asks, if it is in doubt which appliances a finished job counts for. */
export async function confirmAppliances(job: HeldJob, toggled?: string): Promise<boolean> {
  const doubt = doubtOnFinishing(coveringOf(job, toggled));
  return !doubt || confirm({ ...doubt, cancel: 'Go back' });
}
