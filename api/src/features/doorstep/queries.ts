import { stands } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { HAS_DOORSTEP_PAYMENT } from '@pilotlight/sync-protocol/rules/deletion';
import type { PlacedPayment } from '@pilotlight/sync-protocol/wire/doorstep-payments';
import { and, eq, sql } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { doorstepPaymentKind } from '../../store/records.ts';
import { doorstepPayments } from '../../store/tables/doorstep-payments.ts';
import { payments } from '../../store/tables/payments.ts';
import { invoicesOfJob } from '../invoices/job-invoices.ts';
import { paymentsOn, readPayment } from '../payments/queries.ts';

/** Of a row of `doorstep_payments`: it has not been reversed, and is not yet in the ledger. */
export const IS_WAITING = sql`(not doorstep_payments.reversed
  and not exists (select 1 from payments entered where entered.doorstep_uid = doorstep_payments.uid))`;

/** Those of one job, or else of the whole firm, in the order that they were taken. */
export function waitingPayments(db: Db, workReportId?: number): DoorstepPayment[] {
  const onJob = workReportId === undefined ? undefined : eq(doorstepPayments.workReportId, workReportId);
  return db
    .select()
    .from(doorstepPayments)
    .where(and(onJob, IS_WAITING))
    .orderBy(doorstepPayments.takenOn, doorstepPayments.id)
    .all();
}

export function withPlace(db: Db, payment: DoorstepPayment): PlacedPayment {
  const entry = db
    .select({ id: payments.id })
    .from(payments)
    .where(eq(payments.doorstepUid, payment.uid))
    .get();
  return {
    ...payment,
    paymentId: entry?.id ?? null,
    allocations: entry ? readPayment(db, entry.id).allocations : [],
  };
}

export function standingPayments(db: Db, workReportId: number): DoorstepPayment[] {
  return doorstepPaymentKind.of(db, [workReportId]).filter(stands);
}

function hasBeenSpent(db: Db, invoiceId: number): boolean {
  return paymentsOn(db, invoiceId).some(
    ({ reversedOn, allocations }) =>
      !reversedOn && allocations.some((share) => share.invoiceId === invoiceId && share.amountPence < 0),
  );
}

/** Those on an invoice that no longer charges for the job, unless the office has refunded or used that credit. */
export function strandedPayments(db: Db, workReportId: number): PlacedPayment[] {
  const placed = standingPayments(db, workReportId).map((payment) => withPlace(db, payment));
  const charging = new Set(placed.length > 0 ? invoicesOfJob(db, workReportId).map(({ id }) => id) : []);
  return placed.filter(({ allocations }) => {
    const cancelled = allocations.filter(({ invoiceId }) => !charging.has(invoiceId));
    return cancelled.length > 0 && !cancelled.some(({ invoiceId }) => hasBeenSpent(db, invoiceId));
  });
}

/** What the job's next invoice will be paid with. */
export function paymentsToCome(db: Db, workReportId: number): DoorstepPayment[] {
  return [...strandedPayments(db, workReportId), ...waitingPayments(db, workReportId)];
}

export function requireNoDoorstepPayment(db: Db, workReportId: number): void {
  if (standingPayments(db, workReportId).length > 0) throw new Problem('in-use', HAS_DOORSTEP_PAYMENT);
}
