import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { jobKnownAs } from '../features/call-outs/queries.ts';
import type { Db } from '../store/database.ts';
import { callOutKind, customerKind, workReportKind } from '../store/records.ts';
import type { Reader } from '../store/write.ts';

export function jobNamedBy(db: Db, operation: Operation): WorkReport | undefined {
  const { workReportUid } = ownersOf(operation);
  return typeof workReportUid === 'string' ? jobKnownAs(db, workReportUid) : undefined;
}

/** The operation's arguments as they would be had it been saved on `job`. */
export function argsMovedTo(db: Db, operation: Operation, job: WorkReport): Record<string, unknown> {
  const args = ownersOf(operation);
  if ('workReportUid' in args) args.workReportUid = job.uid;
  if ('customerUid' in args) args.customerUid = customerKind.get(db, job.customerId).uid;
  return args;
}

/**
 * The arguments to apply. A phone may not know that the office has attached its call-out to another job, or has moved
 * it to a customer on record and deleted the duplicate. Its work follows the call-out there.
 */
export function argsFollowingCallOut({ db, actor }: Reader, operation: Operation): unknown {
  const { workReportUid, customerUid } = ownersOf(operation);
  const callOut = typeof workReportUid === 'string' ? callOutKind.findByUid(db, workReportUid) : undefined;
  if (callOut?.authorId !== actor.id) return operation.args;
  const job = workReportKind.get(db, callOut.workReportId);
  const lostItsCustomer = typeof customerUid === 'string' && !customerKind.findByUid(db, customerUid);
  return job.uid !== callOut.uid || lostItsCustomer ? argsMovedTo(db, operation, job) : operation.args;
}
