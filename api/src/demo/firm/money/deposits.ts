import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { draftFromJobs } from '../../../features/invoices/from-jobs.ts';
import { issueInvoice } from '../../../features/invoices/issue.ts';
import { invoicesOfJob } from '../../../features/invoices/job-invoices.ts';
import { recordPayment } from '../../../features/payments/commands.ts';
import { balanceOf } from '../../../features/payments/queries.ts';
import { raiseDeposit } from '../../../features/quotes/deposit.ts';
import type { Write } from '../../../store/write.ts';
import { itemAt } from '../dice.ts';
import type { Agenda } from './agenda.ts';

/** About a quarter, in round fifties. */
export function depositFor(totalPence: number): number {
  return Math.round(totalPence / 4 / 5000) * 5000;
}

function paySoon(agenda: Agenda, { today }: Write, invoiceId: number): void {
  agenda.on(addDays(today, 3), (then) =>
    recordPayment(then, [invoiceId], { amountPence: balanceOf(then.db, invoiceId), method: 'transfer' }),
  );
}

export function takeDeposit(
  agenda: Agenda,
  accepted: { quoteId: number; workReportId: number; acceptedOn: Day },
): void {
  agenda.on(accepted.acceptedOn, (then) => {
    raiseDeposit(then, accepted.quoteId);
    paySoon(agenda, then, itemAt(invoicesOfJob(then.db, accepted.workReportId), 0).id);
  });
}

/** For a job that has a deposit to take off. */
export function billTheRest(agenda: Agenda, finished: { id: number; day: Day }): void {
  agenda.on(addDays(finished.day, 1), (then) => {
    const invoiceId = draftFromJobs(then, [finished.id]);
    issueInvoice(then, invoiceId);
    paySoon(agenda, then, invoiceId);
  });
}
