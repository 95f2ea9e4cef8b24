import { isForgotten } from '../../store/forgotten.ts';
import { workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { finalInvoices } from './job-invoices.ts';

const BETWEEN = ', ';

/** Puts a number in a job's `invoiceNumber` while that invoice charges for it, beside any other that is there. */
export function followInvoice(write: Write, workReportId: number, number: string): void {
  const { db } = write;
  if (isForgotten(db, { workReportId })) return;
  const job = workReportKind.get(db, workReportId);
  const stands = finalInvoices(db, workReportId).some((invoice) => invoice.number === number);
  const listed = job.invoiceNumber.split(BETWEEN).filter(Boolean);
  const numbers = stands ? [...new Set([...listed, number])] : listed.filter((each) => each !== number);
  updateRow(write, workReportKind, job, { invoiceNumber: numbers.join(BETWEEN) });
}
