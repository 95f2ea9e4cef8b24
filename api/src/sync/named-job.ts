import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import type { Db } from '../store/database.ts';
import { customerKind, workReportKind } from '../store/records.ts';

export function jobNamedBy(db: Db, operation: Operation): WorkReport | undefined {
  const { workReportUid } = ownersOf(operation);
  return typeof workReportUid === 'string' ? workReportKind.findByUid(db, workReportUid) : undefined;
}

/** The operation's arguments as they would be had it been saved on `job`. */
export function argsMovedTo(db: Db, operation: Operation, job: WorkReport): Record<string, unknown> {
  const args = ownersOf(operation);
  if ('workReportUid' in args) args.workReportUid = job.uid;
  if ('customerUid' in args) args.customerUid = customerKind.get(db, job.customerId).uid;
  return args;
}
