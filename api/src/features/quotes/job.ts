import type { WorkReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { eq } from 'drizzle-orm';
import { CHILDREN_FIRST } from '../../store/contents.ts';
import type { Db } from '../../store/database.ts';
import { touch } from '../../store/history.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { PACK_KINDS, visitKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import { invoiceLines } from '../../store/tables/invoices.ts';
import type { Write } from '../../store/write.ts';
import { documentsOnJob } from '../documents/queries.ts';
import { createWorkReport, deleteWorkReport, updateWorkReport } from '../work-reports/commands.ts';
import { settleJob } from '../work-reports/job-status.ts';
import type { QuoteRow } from './queries.ts';

type Booking = Partial<Pick<WorkReportFields, 'dateWorkCarriedOut' | 'orderNumber'>>;

/**
 * The id of a quote's job: the one that an undone acceptance left, or else a new one.
 * One that has been booked keeps its days. It has no cost, because engineers are sent that.
 */
export function jobFor(write: Write, quote: QuoteRow, booking: Booking): number {
  const { customerId, typeOfWork, summary } = quote;
  const left = workReportKind.find(write.db, quote.workReportId ?? 0);
  if (left?.customerId !== customerId)
    return createWorkReport(write, { ...booking, customerId, typeOfWork, workCarriedOut: summary }).id;
  if (visitKind.idsUnder(write.db, left.id).length === 0) {
    const days = { dateWorkCarriedOut: booking.dateWorkCarriedOut, dateWorkEnd: booking.dateWorkCarriedOut };
    updateWorkReport(write, left.id, { ...days, typeOfWork, workCarriedOut: summary });
  }
  if (booking.orderNumber) updateWorkReport(write, left.id, { orderNumber: booking.orderNumber });
  settleJob(write, left.id);
  return left.id;
}

function hasBeenWorkedOn(db: Db, id: number): boolean {
  const added = CHILDREN_FIRST.filter(
    (kind) => kind.under === 'workReportId' && kind !== PACK_KINDS.coveredAppliances,
  );
  return added.some((kind) => kind.idsUnder(db, id).length > 0) || documentsOnJob(db, id).length > 0;
}

/** A job with a visit or anybody's work on it stays as it is. Any other leaves the schedule. */
export function withdrawJob(write: Write, quote: QuoteRow, id: number): void {
  const { db } = write;
  if (hasBeenWorkedOn(db, id)) return;
  // A deposit that has been credited still names the job, which therefore cannot be deleted.
  if (db.select().from(invoiceLines).where(eq(invoiceLines.workReportId, id)).get()) {
    workReportKind.update(db, id, { status: 'cancelled' });
    touch(write, workReportKind.belongs(workReportKind.get(db, id)));
    return;
  }
  updateRow(write, quoteKind, quote, { workReportId: null });
  deleteWorkReport(write, id);
}
