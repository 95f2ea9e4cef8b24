import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { listedCallOutRest } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { ListedCallOut } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { callOutKind, customerKind, userKind, workReportKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';

export function callOutReply(db: Db, id: number): Rest<ListedCallOut> {
  const callOut = callOutKind.get(db, id);
  const job = workReportKind.get(db, callOut.workReportId);
  const customer = customerKind.get(db, job.customerId);
  // History alone knows when the phone logged it, and whose job it was at first.
  const logged = db
    .select()
    .from(history)
    .where(
      and(eq(history.workReportId, job.id), eq(history.kind, callOutKind.name), eq(history.recordId, id)),
    )
    .orderBy(history.id)
    .get();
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
    leftCustomerId: madeId === customer.id ? null : (customerKind.find(db, madeId ?? 0)?.id ?? null),
  });
}
