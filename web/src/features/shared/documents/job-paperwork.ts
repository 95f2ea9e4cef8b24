import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import type { ApplianceCheck, Details } from '@pilotlight/sync-protocol/records/document-details';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

export function documentsOn(job: HeldJob): IssuedDocument[] {
  return onJob(job, job.pack.documents);
}

function standing(job: HeldJob): Details[] {
  return documentsOn(job).flatMap(({ replacedBy, details }) => (replacedBy ? [] : [details]));
}

/** The appliances that a gas safety record on this job says are not safe to use. */
export function unsafeAppliances(job: HeldJob): ApplianceCheck[] {
  const checks = standing(job).flatMap((details) =>
    details.kind === 'gas-safety' ? details.appliances : [],
  );
  return [...new Map(checks.map((check) => [check.uid, check])).values()].filter(
    ({ safeToUse }) => safeToUse === 'no',
  );
}

export function hasWarningNotice(job: HeldJob, applianceUid: string): boolean {
  return standing(job).some(
    (details) => details.kind === 'warning-notice' && details.appliance.uid === applianceUid,
  );
}
