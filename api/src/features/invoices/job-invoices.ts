import type { CreditNote, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';
import { isCancelled, leftOf } from '@pilotlight/sync-protocol/rules/credit';
import { amounts, isNothing, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { invoiceLines } from '../../store/tables/invoices.ts';
import { creditNotesOn, isIssued, storedLines } from './queries.ts';
import type { InvoiceRow } from './queries.ts';

/** An invoice or a draft, with just the lines that are for one job. */
export type JobsInvoice = InvoiceRow & { lines: InvoiceLine[]; creditNotes: CreditNote[] };

const selectIds = prepared((db) =>
  db
    .selectDistinct({ id: invoiceLines.invoiceId })
    .from(invoiceLines)
    .where(eq(invoiceLines.workReportId, sql.placeholder('workReportId')))
    .orderBy(invoiceLines.invoiceId)
    .prepare(),
);

/** Oldest first, leaving out any on which credit notes have cancelled the job. */
export function invoicesOfJob(db: Db, workReportId: number): JobsInvoice[] {
  return selectIds(db)
    .all({ workReportId })
    .map(({ id }) => ({
      ...invoiceKind.get(db, id),
      lines: storedLines(db, id).filter((line) => line.workReportId === workReportId),
      creditNotes: creditNotesOn(db, id),
    }))
    .filter((invoice) => !isCancelled(invoice.lines, invoice));
}

/** The issued invoices that charge for the job itself. */
export function finalInvoices(db: Db, workReportId: number): JobsInvoice[] {
  return invoicesOfJob(db, workReportId).filter((invoice) => isIssued(invoice) && !invoice.isDeposit);
}

/** A negative line for what is left of each deposit on a job, at that deposit's own rate and to its own penny. */
export function depositLines(db: Db, workReportId: number, pricesIncludeVat: boolean): InvoiceLine[] {
  const issued = invoicesOfJob(db, workReportId).filter(isIssued);
  const standing = issued.flatMap((invoice) =>
    invoice.lines.map((line) => ({ line, invoice, left: leftOf(line, invoice) })),
  );
  return standing.flatMap(({ line, invoice, left }) => {
    if (!invoice.isDeposit) return [];
    const takenOff = standing
      .filter((other) => other.line.depositLineId === line.id)
      .map((other) => other.left);
    const rest = sumOf([left, ...takenOff]);
    if (isNothing(rest)) return [];
    const off = amounts(0 - rest.netPence, 0 - rest.vatPence);
    const unitPricePence = pricesIncludeVat ? off.totalPence : off.netPence;
    const description = `Less deposit on ${invoice.number}`;
    return [{ ...line, ...off, description, quantity: 1, unitPricePence, depositLineId: line.id }];
  });
}
