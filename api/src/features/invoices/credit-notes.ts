import type { CreditNoteFields, Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { leftOf, planCredit } from '@pilotlight/sync-protocol/rules/credit';
import { isNothing, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import { requireAccess } from '../../platform/access.ts';
import { found, invalid, Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { creditNoteKind } from '../../store/money-records.ts';
import { insertRow } from '../../store/rows.ts';
import { creditNoteLines } from '../../store/tables/invoices.ts';
import type { Write } from '../../store/write.ts';
import { settleInvoice } from '../payments/ledger.ts';
import { finalInvoices } from './job-invoices.ts';
import { followInvoice } from './job-numbers.ts';
import { takeNumber } from './numbers.ts';
import { jobIdsIn } from './parties.ts';
import { issuedRow, readIssued } from './queries.ts';

/** Otherwise the payer would have the deposit back twice. */
function requireNotTakenOff(db: Db, deposit: Invoice): void {
  const ids = new Set<number | null>(deposit.lines.map(({ id }) => id));
  const final = jobIdsIn(deposit.lines)
    .flatMap((jobId) => finalInvoices(db, jobId))
    .find((invoice) =>
      invoice.lines.some((line) => ids.has(line.depositLineId) && !isNothing(leftOf(line, invoice))),
    );
  if (final)
    throw new Problem(
      'in-use',
      `This deposit has been taken off ${final.number}. Credit that invoice first.`,
    );
}

/** Gives the new credit note's id. */
export function issueCreditNote(
  write: Write,
  invoiceId: number,
  { lines: asks = [], reason }: Partial<CreditNoteFields>,
): number {
  requireAccess(write.actor, 'admin');
  const { db, today: date } = write;
  const row = issuedRow(db, invoiceId);
  const invoice = readIssued(write, row);
  for (const [at, { id, quantity, amountPence }] of asks.entries()) {
    found(
      invoice.lines.find((line) => line.id === id),
      `Line id ${id} of ${row.number}`,
    );
    if (quantity && amountPence) throw invalid({ [`lines.${at}`]: 'Give a quantity or an amount, not both' });
  }
  if (invoice.isDeposit) requireNotTakenOff(db, invoice);
  const plan = planCredit(invoice, asks);
  if ('refusal' in plan) throw new Problem('more-than-left', plan.refusal);

  const number = takeNumber(write, 'credit-note');
  const { id } = insertRow(write, creditNoteKind, { invoiceId, number, date, reason, ...sumOf(plan.lines) });
  const rows = plan.lines.map((line) => ({ ...line, creditNoteId: id }));
  db.insert(creditNoteLines).values(rows).run();
  settleInvoice(write, invoiceId);
  for (const jobId of jobIdsIn(invoice.lines)) followInvoice(write, jobId, row.number);
  return id;
}
