import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { unwarnedDangers } from '@pilotlight/sync-protocol/rules/dangers';
import type { Danger } from '@pilotlight/sync-protocol/rules/dangers';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

export function documentsOn(job: HeldJob): IssuedDocument[] {
  return onJob(job, job.pack.documents);
}

export function validOn(job: HeldJob): IssuedDocument[] {
  return documentsOn(job).filter(({ replacedBy }) => !replacedBy);
}

/** What this job's records found unsafe, and no notice warns of. */
export function dangersOn(job: HeldJob): Danger[] {
  return unwarnedDangers(job.pack).filter(({ record }) =>
    documentsOn(job).some(({ uid }) => uid === record.uid),
  );
}

/** Names a danger in the address of its notice's form, and in that form's draft. */
export function keyOf({ check }: Pick<Danger, 'check'>): string {
  return check?.uid ?? 'tightness';
}

/** For a finding on a record that is still a draft, and so is not among the dangers yet. Null stands for pipework. */
export function hasWarningNotice(job: HeldJob, applianceUid: string | null): boolean {
  return validOn(job).some(
    ({ details }) => details.kind === 'warning-notice' && details.appliance.uid === applianceUid,
  );
}
