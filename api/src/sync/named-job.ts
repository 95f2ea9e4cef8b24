import { ownersOf } from '@pilotlight/sync-protocol/operations/order';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import type { Operation } from '@pilotlight/sync-protocol/wire/push';
import { jobKnownAs } from '../features/call-outs/queries.ts';
import type { Db } from '../store/database.ts';
import { survivingUid } from '../store/merges.ts';
import { callOutKind, customerKind, workReportKind } from '../store/records.ts';
import type { Reader } from '../store/write.ts';

export function jobNamedBy(db: Db, operation: Operation): WorkReport | undefined {
  const { workReportUid } = ownersOf(operation);
  return typeof workReportUid === 'string' ? jobKnownAs(db, workReportUid) : undefined;
}

type Args = Record<string, unknown>;

/** The operation's arguments, naming the survivor of any customer or appliance that has been merged. */
function argsAfterMerges(db: Db, operation: Operation): Args {
  const args: Args = ownersOf(operation);
  for (const name of ['customerUid', 'uid']) {
    const uid = args[name];
    if (typeof uid === 'string') args[name] = survivingUid(db, uid);
  }
  return args;
}

/** The operation's arguments as they would be had it been saved on `job`. */
export function argsMovedTo(db: Db, operation: Operation, job: WorkReport): Args {
  const args = argsAfterMerges(db, operation);
  if ('workReportUid' in args) args.workReportUid = job.uid;
  if ('customerUid' in args) args.customerUid = customerKind.get(db, job.customerId).uid;
  return args;
}

/**
 * The arguments to apply. A phone may not know that the office has merged its customer, attached its call-out to
 * another job, or moved that and deleted the customer whom it made. Its work follows to where they are now.
 */
export function argsAsOfNow({ db, actor }: Reader, operation: Operation): Args {
  const args = argsAfterMerges(db, operation);
  const { workReportUid, customerUid } = args;
  const callOut = typeof workReportUid === 'string' ? callOutKind.findByUid(db, workReportUid) : undefined;
  if (callOut?.authorId !== actor.id) return args;
  const job = workReportKind.get(db, callOut.workReportId);
  const lostItsCustomer = typeof customerUid === 'string' && !customerKind.findByUid(db, customerUid);
  return job.uid !== callOut.uid || lostItsCustomer ? argsMovedTo(db, operation, job) : args;
}
