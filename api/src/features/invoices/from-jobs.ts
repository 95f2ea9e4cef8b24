import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { DraftLine, Payer, UnchargedReason } from '@pilotlight/sync-protocol/records/invoice';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { eq } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { unchargedJobKind } from '../../store/money-records.ts';
import { customerKind, firmKind, partUseKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { unchargedJobs } from '../../store/tables/invoices.ts';
import type { Write } from '../../store/write.ts';
import { createDraft } from './drafts.ts';
import { invoicesOfJob } from './job-invoices.ts';
import { engineersWords } from './job-words.ts';
import { isIssued } from './queries.ts';

function linesFor(db: Db, job: WorkReport): DraftLine[] {
  const { vatNumber, usualVatRate } = firmKind.get(db, FIRM_ID);
  const onJob = { vatRate: vatNumber ? usualVatRate : null, workReportId: job.id, depositLineId: null };
  const description = engineersWords(db, job.id) || job.workCarriedOut || job.typeOfWork;
  const parts = partUseKind.of(db, [job.id]).map(({ part, partNumber, quantity, pricePence }) => ({
    description: partNumber ? `${part} (${partNumber})` : part,
    quantity,
    unitPricePence: pricePence ?? 0,
  }));
  const work = { description, quantity: 1, unitPricePence: job.costOfWorkPence };
  return [work, ...parts].map((line) => ({ ...line, ...onJob }));
}

function payerFor(db: Db, jobs: WorkReport[]): Payer {
  const homes = jobs.map(({ id, customerId }) => ({
    id,
    customerId,
    accountId: customerKind.get(db, customerId).accountId,
  }));
  const [first = { id: 0, customerId: null, accountId: null }] = homes;
  const other = homes.find((home) => !isSamePayer(first, home));
  if (other) throw invalid({ workReportIds: `Jobs ${first.id} and ${other.id} have different payers` });
  const isOneHome = homes.every(({ customerId }) => customerId === first.customerId);
  return { customerId: isOneHome ? first.customerId : null, accountId: first.accountId };
}

/** Gives the id of a draft for these jobs. If they are all on one already it is that, so a second click makes no twin. */
export function draftFromJobs(write: Write, workReportIds: number[], invoiceAgain = false): number {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const jobs = [...new Set(workReportIds)].map((id) => workReportKind.get(db, id));
  const [waiting, ...others] = jobs.map(
    ({ id }) => invoicesOfJob(db, id).find((invoice) => !isIssued(invoice) && !invoice.isDeposit)?.id,
  );
  if (waiting && others.every((id) => id === waiting)) return waiting;
  const lines = jobs.flatMap((job) => linesFor(db, job));
  return createDraft(write, { ...payerFor(db, jobs), invoiceAgain, lines });
}

/** Null takes the mark away. */
export function markUncharged(write: Write, workReportId: number, reason: UnchargedReason | null): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  workReportKind.get(db, workReportId);
  const mark = db.select().from(unchargedJobs).where(eq(unchargedJobs.workReportId, workReportId)).get();
  if (reason === null) return mark && deleteRow(write, unchargedJobKind, mark);
  const invoice = invoicesOfJob(db, workReportId).find(({ isDeposit }) => !isDeposit);
  if (invoice)
    throw new Problem(
      'already-invoiced',
      `Job ${workReportId} is on ${invoice.number ?? 'a draft invoice'}.`,
    );
  if (mark) updateRow(write, unchargedJobKind, mark, { reason });
  else insertRow(write, unchargedJobKind, { workReportId, reason });
}
