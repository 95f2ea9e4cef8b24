import { isAdmin, isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { eq } from 'drizzle-orm';
import { found, Problem } from '../../platform/problem.ts';
import { survivorOf } from '../../store/merges.ts';
import { customerKind, visitKind, workReportKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import type { Write } from '../../store/write.ts';
import { workableJob } from '../permissions.ts';

export interface Placing {
  customerId: number;
  workReportId: number | null;
}

/** The values that a field of a job, or of its visits, had before being changed or deleted. */
function formerValues(
  { db }: Write,
  jobId: number,
  { kind, field }: { kind: string; field: string },
): unknown[] {
  const entries = db.select().from(history).where(eq(history.workReportId, jobId)).all();
  return entries.filter((entry) => entry.kind === kind).map(({ changes }) => changes[field]?.from);
}

/** The id that a deleted job had, provided that the sender was on it. Only history still knows either. */
function deletedJobId(write: Write, uid: string): number {
  const entry = write.db.select().from(history).where(eq(history.deletedUid, uid)).get();
  const { recordId } = found(entry?.kind === workReportKind.name ? entry : undefined, 'The work report');
  const engineers = formerValues(write, recordId, { kind: visitKind.name, field: 'userId' });
  if (isAdmin(write.actor) || (isEngineer(write.actor) && engineers.includes(write.actor.id)))
    return recordId;
  throw new Problem('forbidden', 'This job was not assigned to you.');
}

/** Where a document belongs, given that its job may have been moved or deleted since it was signed. */
export function placeDocument(write: Write, uids: { workReportUid: string; customerUid: string }): Placing {
  const job = workReportKind.findByUid(write.db, uids.workReportUid);
  const jobId = job ? workableJob(write, job.id).id : deletedJobId(write, uids.workReportUid);
  const customerId = customerKind.getByUid(write.db, uids.customerUid).id;
  const customers = formerValues(write, jobId, { kind: workReportKind.name, field: 'customerId' }).map(
    (id) => typeof id === 'number' && survivorOf(write.db, 'customer', id),
  );
  if (customerId !== job?.customerId && !customers.includes(customerId)) {
    throw new Problem('forbidden', 'The document names a customer whose job this has never been.');
  }
  return { customerId, workReportId: job?.id ?? null };
}
