import { editApplianceOperation } from '@pilotlight/sync-protocol/operations/appliances';
import { addCommentOperation } from '@pilotlight/sync-protocol/operations/comments';
import { orderPartOperation, removePartOrderOperation } from '@pilotlight/sync-protocol/operations/parts';
import { applianceFields, FLUE_TYPES } from '@pilotlight/sync-protocol/records/appliance';
import { pickFields } from '@pilotlight/sync-protocol/records/described';
import type { ApplianceCheck } from '@pilotlight/sync-protocol/records/document-details';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import type { PartOrder } from '@pilotlight/sync-protocol/records/part-use';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import { statusWork } from '../../../../data/finishing.ts';
import { labelOf, onJob } from '../../../../data/jobs.ts';
import type { HeldJob, JobVisit } from '../../../../data/jobs.ts';
import { work } from '../../../../data/work.ts';
import type { Work } from '../../../../data/work.ts';

// What is queued together with a visit's documents.

/** A location or flue type that the form had to ask for goes on the appliance, so that it is asked once. */
export function applianceWork(job: HeldJob, checks: ApplianceCheck[]): Work[] {
  return job.pack.appliances.flatMap((appliance) => {
    const check = checks.find(({ uid }) => uid === appliance.uid);
    const location = !appliance.location && check?.location.trim();
    const flueType = !appliance.flueType && FLUE_TYPES.find((each) => each === check?.flueType);
    if (!location && !flueType) return [];
    const args = {
      uid: appliance.uid,
      customerUid: job.pack.customer.uid,
      workReportUid: job.report.uid,
      from: pickFields(applianceFields, appliance),
      to: { ...(location && { location }), ...(flueType && { flueType }) },
    };
    return work({ definition: editApplianceOperation, label: labelOf(job), args });
  });
}

/** Whatever of the work done is not in their comments yet, so that the office and the next engineer read it there. */
export function commentWork({ visit, ...job }: JobVisit, workDone: string): Work[] {
  const apart = (text: string): string => `\n\n${text.trim()}\n\n`;
  const text = onJob(job, job.pack.comments)
    .filter(({ authorId }) => authorId === visit.userId)
    .reduce((left, comment) => left.replace(`\n${comment.text}\n`, ''), apart(workDone))
    .trim();
  const args = { uid: crypto.randomUUID(), workReportUid: job.report.uid, text };
  return text ? [work({ definition: addCommentOperation, label: labelOf(job), args })] : [];
}

export function partsOnOrder(job: HeldJob): string {
  return onJob(job, job.pack.partOrders)
    .map(({ part }) => part)
    .join(', ');
}

export function isStillToOrder(job: HeldJob, part: string): boolean {
  const asked = [partsOnOrder(job), ...onJob(job, job.pack.partOrders).map((order) => order.part), ''];
  return !asked.some((each) => each.toLowerCase() === part.trim().toLowerCase());
}

/** What they asked for with the note that they are now correcting, unless the office has ordered it. */
export function orderOfOldNote({ visit, ...job }: JobVisit): PartOrder | undefined {
  return onJob(job, job.pack.partOrders).find(
    ({ part, authorId, ordered }) => part === visit.returnPart && authorId === visit.userId && !ordered,
  );
}

function orderWork(on: JobVisit, part: string): Work[] {
  const [label, workReportUid, old] = [labelOf(on), on.report.uid, orderOfOldNote(on)];
  const args = { uid: crypto.randomUUID(), workReportUid, part, partNumber: '', quantity: 1 };
  const asked = work({ definition: orderPartOperation, label, args });
  if (!old) return [asked];
  const removal = { uid: old.uid, workReportUid, line: partLineLabel(old) };
  return [work({ definition: removePartOrderOperation, label, args: removal }), asked];
}

export function returnWork(
  on: JobVisit,
  { note, ordersPart, setOn }: { note: ReturnNote; ordersPart: boolean; setOn: Day },
): Work[] {
  if (!note.returnReason.trim()) throw new Error('Say why a return is needed.');
  return [
    ...(ordersPart && isStillToOrder(on, note.returnPart) ? orderWork(on, note.returnPart) : []),
    statusWork(on, { status: 'needs-return', setOn, returnNote: note }),
  ];
}
