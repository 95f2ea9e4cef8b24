import type { Payment } from '@pilotlight/sync-protocol/records/payment';
import { METHOD_WORDS, PAYMENT_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { and, eq, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { creditNoteKind, invoiceKind, paymentKind } from '../../store/money-records.ts';
import { history } from '../../store/tables/history.ts';
import { invoiceLines, invoices } from '../../store/tables/invoices.ts';
import { creditNotesOn } from '../invoices/queries.ts';
import { paymentsOn, readPayment } from '../payments/queries.ts';

export function creditNoteSubject(db: Db, id: number): string | undefined {
  const note = creditNoteKind.find(db, id);
  return (
    note &&
    `${note.number} for ${formatPounds(note.totalPence)} on ${invoiceKind.get(db, note.invoiceId).number}`
  );
}

function paymentInWords({ kind, amountPence, method, allocations }: Payment): string {
  const amount = formatPounds(amountPence);
  const numbers = allocations.toSorted((a, b) => a.amountPence - b.amountPence).map(({ number }) => number);
  if (kind === 'moved-credit') return `move of ${amount} credit from ${numbers.join(' to ')}`;
  const against = numbers.length > 1 ? `${numbers.length} invoices` : numbers[0];
  return `${PAYMENT_WORDS[kind].toLowerCase()} of ${amount} on ${against}${method ? ` (${METHOD_WORDS[method]})` : ''}`;
}

export function paymentSubject(db: Db, id: number): string | undefined {
  const row = paymentKind.find(db, id);
  return row && `${paymentInWords(readPayment(db, id))}${row.doorstepUid ? ', from the doorstep' : ''}`;
}

/** An invoice can be for several jobs, so its entries are filed under its payer, and each job finds them there. */
export function moneyEntriesOfJob(db: Db, workReportId: number): SQL | undefined {
  const { id, customerId, accountId } = invoices;
  const billed = db
    .selectDistinct({ id, customerId, accountId })
    .from(invoiceLines)
    .innerJoin(invoices, eq(id, invoiceLines.invoiceId))
    .where(eq(invoiceLines.workReportId, workReportId))
    .all();
  const ofKind = ({ name }: { name: string }, rows: { id: number }[]): SQL | undefined =>
    and(
      eq(history.kind, name),
      among(
        history.recordId,
        rows.map((row) => row.id),
      ),
    );
  return or(
    ...billed.map((invoice) =>
      and(
        invoice.accountId === null
          ? eq(history.customerId, invoice.customerId ?? 0)
          : eq(history.accountId, invoice.accountId),
        or(
          ofKind(invoiceKind, [invoice]),
          ofKind(creditNoteKind, creditNotesOn(db, invoice.id)),
          ofKind(paymentKind, paymentsOn(db, invoice.id)),
        ),
      ),
    ),
  );
}
