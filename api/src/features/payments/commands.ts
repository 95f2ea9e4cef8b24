import { isSamePayer } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment, PaymentFields } from '@pilotlight/sync-protocol/records/payment';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import type { Write } from '../../store/write.ts';
import { issuedRow } from '../invoices/queries.ts';
import { enter, reverse, spread } from './ledger.ts';
import { balanceOf } from './queries.ts';

/** Anything earlier is a mistyped year. */
const EARLIEST = '2000-01-01';

function checkedDate({ today }: Write, date: Day = today): Day {
  if (date > today) throw invalid({ date: 'Cannot be in the future' });
  if (date < EARLIEST) throw invalid({ date: 'Cannot be before 2000' });
  return date;
}

function checked(write: Write, fields: Partial<PaymentFields>): PaymentFields {
  return {
    amountPence: required(fields.amountPence, 'amountPence'),
    method: required(fields.method, 'method'),
    date: checkedDate(write, fields.date),
    note: fields.note ?? '',
  };
}

/** Longest due first. */
function ofOnePayer({ db }: Write, invoiceIds: number[], field: string): number[] {
  const rows = [...new Set(invoiceIds)].map((id) => issuedRow(db, id));
  const other = rows.find((row) => rows[0] && !isSamePayer(rows[0], row));
  if (other)
    throw invalid({ [field]: `${rows[0]?.number} and ${other.number} are billed to different payers` });
  return rows.toSorted((a, b) => a.dueDate.localeCompare(b.dueDate) || a.id - b.id).map(({ id }) => id);
}

function requireAtMost(amountPence: number, mostPence: number, what: string): void {
  if (mostPence <= 0) throw new Problem('more-than-left', `Nothing is ${what}.`);
  if (amountPence > mostPence)
    throw new Problem('more-than-left', `Only ${formatPounds(mostPence)} is ${what}.`);
}

export function recordPayment(write: Write, invoiceIds: number[], fields: Partial<PaymentFields>): Payment {
  requireAccess(write.actor, 'admin');
  const inTurn = ofOnePayer(write, invoiceIds, 'invoiceIds');
  const payment = checked(write, fields);
  return enter(write, { ...payment, kind: 'payment' }, spread(write, payment.amountPence, inTurn));
}

export function recordRefund(write: Write, invoiceId: number, fields: Partial<PaymentFields>): Payment {
  requireAccess(write.actor, 'admin');
  const { number } = issuedRow(write.db, invoiceId);
  const refund = checked(write, fields);
  requireAtMost(refund.amountPence, -balanceOf(write.db, invoiceId), `in credit on ${number}`);
  return enter(write, { ...refund, kind: 'refund' }, [{ invoiceId, amountPence: -refund.amountPence }]);
}

/** For a bad debt. Unlike a credit note, it changes no VAT. */
export function writeOff(
  write: Write,
  invoiceId: number,
  fields: Partial<Omit<PaymentFields, 'method'>>,
): Payment {
  requireAccess(write.actor, 'admin');
  const { number } = issuedRow(write.db, invoiceId);
  const owedPence = balanceOf(write.db, invoiceId);
  const { amountPence = owedPence, note } = fields;
  requireAtMost(amountPence, owedPence, `owed on ${number}`);
  const date = checkedDate(write, fields.date);
  return enter(write, { kind: 'write-off', amountPence, date, note }, [{ invoiceId, amountPence }]);
}

/** Pays as much of one invoice as another's credit will. */
export function moveCredit(write: Write, { fromId, toId }: { fromId: number; toId: number }): Payment {
  requireAccess(write.actor, 'admin');
  const { db, today: date } = write;
  ofOnePayer(write, [fromId, toId], 'invoiceId');
  const [creditPence, owedPence] = [-balanceOf(db, fromId), balanceOf(db, toId)];
  requireAtMost(1, creditPence, `in credit on ${issuedRow(db, fromId).number}`);
  requireAtMost(1, owedPence, `owed on ${issuedRow(db, toId).number}`);
  const amountPence = Math.min(creditPence, owedPence);
  return enter(write, { kind: 'moved-credit', amountPence, date }, [
    { invoiceId: fromId, amountPence: -amountPence },
    { invoiceId: toId, amountPence },
  ]);
}

export function reversePayment(write: Write, id: number, reason = ''): Payment {
  requireAccess(write.actor, 'admin');
  return reverse(write, id, reason);
}
