import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment, PaymentKind } from '@pilotlight/sync-protocol/records/payment';
import { and, eq } from 'drizzle-orm';
import { invalid } from '../../platform/problem.ts';
import { invoiceKind, isPayerForgotten, paymentKind } from '../../store/money-records.ts';
import { doorstepPaymentKind } from '../../store/records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import { allocations, openBalances } from '../../store/tables/payments.ts';
import type { payments } from '../../store/tables/payments.ts';
import type { Write } from '../../store/write.ts';
import { balanceOf, paymentsOn, readPayment } from './queries.ts';

type Entry = Omit<typeof payments.$inferInsert, 'uid' | keyof Payer>;

export interface Share {
  invoiceId: number;
  amountPence: number;
}

/** A forgotten customer's debt can still be settled, but only in figures. */
function refuseWords(write: Write, payer: Payer, field: string, words = ''): void {
  if (words && isPayerForgotten(write.db, payer))
    throw invalid({ [field]: 'Must be left empty, as this customer has been forgotten' });
}

/** Newest first. */
function standing({ db }: Write, invoiceId: number, kind: PaymentKind): Payment[] {
  return paymentsOn(db, invoiceId)
    .filter((payment) => payment.kind === kind && !payment.reversedOn)
    .toReversed();
}

/** The ledger's own reason for an entry, which a forgotten payer's cannot carry. */
function because(write: Write, payment: Payment, reason: string): string {
  return isPayerForgotten(write.db, payment) ? '' : reason;
}

function displacedBy(write: Write, { invoiceId, amountPence }: Share): number {
  const writtenOff = standing(write, invoiceId, 'write-off').reduce((sum, each) => sum + each.amountPence, 0);
  return Math.max(0, Math.min(writtenOff, amountPence - balanceOf(write.db, invoiceId)));
}

function post(write: Write, entry: Entry, shares: [Share, ...Share[]]): number {
  const payer = payerOf(invoiceKind.get(write.db, shares[0].invoiceId));
  refuseWords(write, payer, 'note', entry.note);
  const { id: paymentId } = insertRow(write, paymentKind, { ...entry, ...payer });
  const rows = shares.map((share) => ({ ...share, paymentId, displacedPence: displacedBy(write, share) }));
  write.db.insert(allocations).values(rows).run();
  return paymentId;
}

function markReversed(write: Write, id: number, reversalReason: string): void {
  const entry = paymentKind.get(write.db, id);
  updateRow(write, paymentKind, entry, { reversedOn: write.today, reversalReason });
  const taken = entry.doorstepUid && doorstepPaymentKind.findByUid(write.db, entry.doorstepUid);
  if (taken) updateRow(write, doorstepPaymentKind, taken, { reversed: true });
}

/** A debt that was written off, and is paid or credited after all, must not leave its payer in credit. */
function shrinkWriteOffs(write: Write, invoiceId: number): void {
  for (const payment of standing(write, invoiceId, 'write-off')) {
    const { id, kind, note } = payment;
    if (balanceOf(write.db, invoiceId) >= 0) return;
    markReversed(write, id, because(write, payment, 'Paid or credited since'));
    const amountPence = balanceOf(write.db, invoiceId);
    // The old one stood until today, so an earlier date would count both on a past day's statement.
    if (amountPence > 0)
      post(write, { kind, date: write.today, note, amountPence }, [{ invoiceId, amountPence }]);
  }
}

/** Follows anything that changes an issued invoice's balance. */
export function settleInvoice(write: Write, invoiceId: number): void {
  const { db } = write;
  shrinkWriteOffs(write, invoiceId);
  const { dueDate } = invoiceKind.get(db, invoiceId);
  const balancePence = balanceOf(db, invoiceId);
  db.delete(openBalances).where(eq(openBalances.invoiceId, invoiceId)).run();
  if (dueDate && balancePence !== 0)
    db.insert(openBalances).values({ invoiceId, dueDate, balancePence }).run();
}

export function enter(write: Write, entry: Entry, shares: [Share, ...Share[]]): Payment {
  const id = post(write, entry, shares);
  for (const { invoiceId } of shares) settleInvoice(write, invoiceId);
  return readPayment(write.db, id);
}

/** Credit that came from a mistake was never there to move, so as much as has gone comes back. */
function recallCredit(write: Write, invoiceId: number): void {
  for (const move of standing(write, invoiceId, 'moved-credit')) {
    const to = move.allocations.find(({ amountPence }) => amountPence > 0);
    const shortPence = balanceOf(write.db, invoiceId);
    // Credit that went round in a ring may have come back already.
    const isRecalled = paymentKind.get(write.db, move.id).reversedOn !== null;
    if (!to || to.invoiceId === invoiceId || shortPence <= 0 || isRecalled) continue;
    const amountPence = move.amountPence - shortPence;
    // What is left goes in first, so that the other invoice is never short of it.
    if (amountPence > 0)
      post(write, { kind: move.kind, date: write.today, amountPence }, [
        { invoiceId, amountPence: -amountPence },
        { invoiceId: to.invoiceId, amountPence },
      ]);
    reverse(write, move.id, because(write, move, 'The payment that it came from was reversed'));
  }
}

function writeOffAgain(write: Write, paymentId: number, invoiceId: number): void {
  const isThis = and(eq(allocations.paymentId, paymentId), eq(allocations.invoiceId, invoiceId));
  const displacedPence = write.db.select().from(allocations).where(isThis).get()?.displacedPence ?? 0;
  const amountPence = Math.min(displacedPence, balanceOf(write.db, invoiceId));
  if (amountPence > 0)
    post(write, { kind: 'write-off', date: write.today, amountPence }, [{ invoiceId, amountPence }]);
}

/** Whatever followed from it is undone too. Done twice, it changes nothing more. */
export function reverse(write: Write, id: number, reason: string): Payment {
  const payment = readPayment(write.db, id);
  if (payment.reversedOn) return payment;
  refuseWords(write, payment, 'reason', reason);
  markReversed(write, id, reason);
  for (const { invoiceId, amountPence } of payment.allocations) {
    if (amountPence > 0) recallCredit(write, invoiceId);
    writeOffAgain(write, id, invoiceId);
    settleInvoice(write, invoiceId);
  }
  return readPayment(write.db, id);
}

/** Takes a doorstep payment out of the ledger, and leaves it standing on its job. */
export function release(write: Write, payment: Payment, reason: string): void {
  paymentKind.update(write.db, payment.id, { doorstepUid: null });
  reverse(write, payment.id, because(write, payment, reason));
}

/** Clears each invoice in turn. Anything over stays on the last, as credit. */
export function spread({ db }: Write, amountPence: number, invoiceIds: number[]): [Share, ...Share[]] {
  let rest = amountPence;
  const shares = invoiceIds.flatMap((invoiceId, at) => {
    const part = at === invoiceIds.length - 1 ? rest : Math.min(rest, Math.max(0, balanceOf(db, invoiceId)));
    rest -= part;
    return part > 0 ? [{ invoiceId, amountPence: part }] : [];
  });
  return shares as [Share, ...Share[]];
}
