import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { Payer, UnchargedReason } from '@pilotlight/sync-protocol/records/invoice';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { unchargedJobKind } from '../../store/money-records.ts';
import { customerKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { waitingPayments } from '../doorstep/queries.ts';
import { acceptedQuoteOf } from '../quotes/queries.ts';
import { createDraft } from './drafts.ts';
import { invoicesOfJob } from './job-invoices.ts';
import { linesForJobs } from './job-lines.ts';
import { isIssued, unchargedMark } from './queries.ts';

function payerFor(db: Db, jobs: WorkReport[]): Payer {
  const homes = jobs.map(({ id, customerId }) => ({
    id,
    customerId,
    accountId: (acceptedQuoteOf(db, id) ?? customerKind.get(db, customerId)).accountId,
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
  return createDraft(write, { ...payerFor(db, jobs), ...linesForJobs(db, jobs), invoiceAgain });
}

/** Null takes the mark away. */
export function markUncharged(write: Write, workReportId: number, reason: UnchargedReason | null): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  workReportKind.get(db, workReportId);
  const mark = unchargedMark(db, workReportId);
  if (reason === null) return mark && deleteRow(write, unchargedJobKind, mark);
  const invoice = invoicesOfJob(db, workReportId).find(({ isDeposit }) => !isDeposit);
  if (invoice)
    throw new Problem(
      'already-invoiced',
      `Job ${workReportId} is on ${invoice.number ?? 'a draft invoice'}.`,
    );
  const takenPence = waitingPayments(db, workReportId).reduce((sum, each) => sum + each.amountPence, 0);
  if (takenPence > 0)
    throw new Problem(
      'in-use',
      `${formatPounds(takenPence)} was paid on the doorstep for job ${workReportId}. Invoice the job, or give the money back and reverse the payment.`,
    );
  if (mark) updateRow(write, unchargedJobKind, mark, { reason });
  else insertRow(write, unchargedJobKind, { workReportId, reason });
}
