import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { listedCallOutRest } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { ListedCallOut } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import type { Db } from '../../store/database.ts';
import { callOutKind, customerKind, userKind, workReportKind } from '../../store/records.ts';
import { loggingOf } from '../call-outs/queries.ts';

export function callOutReply(db: Db, id: number): Rest<ListedCallOut> {
  const callOut = callOutKind.get(db, id);
  const job = workReportKind.get(db, callOut.workReportId);
  const customer = customerKind.get(db, job.customerId);
  const logged = loggingOf(db, callOut);
  const madeId = callOut.isNewCustomer ? (logged?.customerId ?? customer.id) : null;
  return listedCallOutRest.write({
    ...callOut,
    customerId: customer.id,
    status: job.status,
    authorName: userKind.get(db, callOut.authorId).name,
    loggedAt: logged?.at ?? callOut.receivedAt,
    customerName: fullName(customer),
    address: oneLineAddress(customer),
    phone: customer.phone,
    fault: job.workCarriedOut,
    isNewCustomer: madeId === customer.id,
  });
}
