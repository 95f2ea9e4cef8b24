import { isRecent, moneyTakenLabel } from '@pilotlight/sync-protocol/records/doorstep-payment';
import type { DoorstepPayment, MoneyTaken } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { isForgotten } from '../../store/forgotten.ts';
import { invoiceKind, unchargedJobKind } from '../../store/money-records.ts';
import { tellOffice } from '../../store/notices.ts';
import { doorstepPaymentKind, userKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { invoicesOfJob } from '../invoices/job-invoices.ts';
import { isIssued, unchargedMark } from '../invoices/queries.ts';
import { enter, release, reverse, spread } from '../payments/ledger.ts';
import type { Share } from '../payments/ledger.ts';
import { balanceOf, readPayment } from '../payments/queries.ts';
import { workableJob } from '../permissions.ts';
import { standingPayments, strandedPayments, waitingPayments, withPlace } from './queries.ts';

/** One payer's invoices for a job, in the order that they are to be cleared. There are none until a final one is issued. */
function invoicesToPay(db: Db, workReportId: number): number[] {
  const issued = invoicesOfJob(db, workReportId).filter(isIssued);
  const finals = issued.filter(({ isDeposit }) => !isDeposit);
  const payer = finals.find(({ id }) => balanceOf(db, id) > 0) ?? finals.at(-1);
  if (!payer) return [];
  return [...issued.filter(({ isDeposit }) => isDeposit), ...finals]
    .filter((invoice) => isSamePayer(invoice, payer))
    .map(({ id }) => id);
}

/** The ledger takes only figures for a forgotten customer. */
function unlessForgotten(db: Db, shares: Share[], words: string): string {
  const owners = shares.map(({ invoiceId }) => invoiceKind.get(db, invoiceId).customerId ?? undefined);
  return owners.some((customerId) => isForgotten(db, { customerId })) ? '' : words;
}

/** Sets whatever waits on a job against its invoice, if it has one. */
function settleDoorstep(write: Write, workReportId: number): void {
  const { db } = write;
  for (const { uid, amountPence, method, takenOn, authorId } of waitingPayments(db, workReportId)) {
    const invoiceIds = invoicesToPay(db, workReportId);
    if (invoiceIds.length === 0) return;
    const shares = spread(write, amountPence, invoiceIds);
    const note = unlessForgotten(db, shares, `Taken on the doorstep by ${userKind.get(db, authorId).name}`);
    enter(write, { kind: 'payment', doorstepUid: uid, amountPence, method, date: takenOn, note }, shares);
  }
}

/** For when a job has just been invoiced. Money that was taken for it comes over from any invoice that was cancelled. */
export function bringDoorstep(write: Write, workReportId: number): void {
  for (const { paymentId } of strandedPayments(write.db, workReportId))
    release(write, readPayment(write.db, paymentId ?? 0), "Moved to the job's new invoice");
  settleDoorstep(write, workReportId);
}

/** Money that arrives for a job that was not to be charged for puts it back among those to invoice. */
function reopenUncharged(write: Write, workReportId: number): void {
  const mark = unchargedMark(write.db, workReportId);
  if (mark) deleteRow(write, unchargedJobKind, mark);
}

/** Two engineers with no signal cannot see that the other has recorded it. */
function noteTwin(write: Write, taken: DoorstepPayment): void {
  const twin = standingPayments(write.db, taken.workReportId).find(
    ({ authorId, amountPence, takenOn }) =>
      authorId !== taken.authorId && amountPence === taken.amountPence && takenOn === taken.takenOn,
  );
  if (!twin) return;
  const said = [twin, taken].map(
    (each) => `${userKind.get(write.db, each.authorId).name} recorded ${moneyTakenLabel(each)}.`,
  );
  const text = `${said.join(' ')} Both count. If it was paid once, reverse one on the job's page.`;
  tellOffice(
    write,
    { workReportId: taken.workReportId },
    { title: 'A payment may have been recorded twice', text },
  );
}

/** A wrong clock must not cost the firm a payment, so a day that cannot be right gives way to the day of saving. */
export function takePayment(
  write: Write,
  payment: MoneyTaken & { workReportId: number; uid?: string },
): DoorstepPayment {
  workableJob(write, payment.workReportId);
  const takenOn = isRecent(payment.takenOn, write.today) ? payment.takenOn : dayAt(write.doneAt);
  const taken = insertRow(write, doorstepPaymentKind, { ...payment, takenOn, authorId: write.actor.id });
  noteTwin(write, taken);
  reopenUncharged(write, taken.workReportId);
  settleDoorstep(write, taken.workReportId);
  return taken;
}

/** Reverses it in the ledger too, if it has got there. Done twice, it changes nothing more. */
export function reverseDoorstepPayment(write: Write, id: number): DoorstepPayment {
  const { db, actor } = write;
  const taken = doorstepPaymentKind.get(db, id);
  const { workReportId } = taken;
  workableJob(write, workReportId);
  if (!isAdmin(actor) && taken.authorId !== actor.id)
    throw new Problem('forbidden', 'You can take back only the payments that you recorded.');
  if (taken.reversed) return taken;

  const { paymentId, allocations } = withPlace(db, taken);
  const reversed = updateRow(write, doorstepPaymentKind, taken, { reversed: true });
  if (paymentId === null) return reversed;
  reverse(write, paymentId, unlessForgotten(db, allocations, `Taken back by ${actor.name}`));
  // The office may have told the payer that nothing is owed.
  if (write.source === 'sync') {
    const numbers = allocations.map(({ number }) => number).join(' and ');
    const text = `${moneyTakenLabel(taken)} had been set against ${numbers}, and no longer counts.`;
    tellOffice(write, { workReportId }, { title: 'A payment on an invoice was taken back', text });
  }
  return reversed;
}
