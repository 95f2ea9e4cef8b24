import type {
  CreditNote,
  Invoice,
  InvoiceLine,
  InvoiceStatus,
  Parties,
} from '@pilotlight/sync-protocol/records/invoice';
import { isCancelled } from '@pilotlight/sync-protocol/rules/credit';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { eq, getTableColumns, sql } from 'drizzle-orm';
import { Problem } from '../../platform/problem.ts';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { creditNoteLines, creditNotes, invoiceLines, unchargedJobs } from '../../store/tables/invoices.ts';
import type { invoices } from '../../store/tables/invoices.ts';
import type { Reader } from '../../store/write.ts';
import { latestGoing, pastChases } from '../messages/past-queries.ts';
import { balanceOf, paymentsOn } from '../payments/queries.ts';

export type InvoiceRow = typeof invoices.$inferSelect;
export type IssuedRow = InvoiceRow & { number: string; date: Day; dueDate: Day; parties: Parties };

const id = sql.placeholder('id');

const selectLines = prepared((db) => {
  const { invoiceId, ...columns } = getTableColumns(invoiceLines);
  return db.select(columns).from(invoiceLines).where(eq(invoiceId, id)).orderBy(invoiceLines.id).prepare();
});

const selectNotes = prepared((db) =>
  db.select().from(creditNotes).where(eq(creditNotes.invoiceId, id)).orderBy(creditNotes.id).prepare(),
);

const selectCredits = prepared((db) => {
  const { id: order, creditNoteId, ...columns } = getTableColumns(creditNoteLines);
  return db.select(columns).from(creditNoteLines).where(eq(creditNoteId, id)).orderBy(order).prepare();
});

export function isIssued(row: InvoiceRow): row is IssuedRow {
  return row.number !== null;
}

export function issuedRow(db: Db, invoiceId: number): IssuedRow {
  const row = invoiceKind.get(db, invoiceId);
  if (!isIssued(row)) throw new Problem('not-issued', 'This invoice is still a draft. Issue it first.');
  return row;
}

export function storedLines(db: Db, invoiceId: number): InvoiceLine[] {
  return selectLines(db).all({ id: invoiceId });
}

export function creditNotesOn(db: Db, invoiceId: number): CreditNote[] {
  const notes = selectNotes(db).all({ id: invoiceId });
  return notes.map((note) => ({ ...note, lines: selectCredits(db).all({ id: note.id }) }));
}

export function unchargedMark(db: Db, workReportId: number): typeof unchargedJobs.$inferSelect | undefined {
  return db.select().from(unchargedJobs).where(eq(unchargedJobs.workReportId, workReportId)).get();
}

function statusOf(
  invoice: Omit<Invoice, 'status' | 'chasedOn'> & { dueDate: Day },
  today: Day,
): InvoiceStatus {
  if (invoice.balancePence > 0) return invoice.dueDate < today ? 'overdue' : 'unpaid';
  if (invoice.balancePence < 0) return 'overpaid';
  if (isCancelled(invoice.lines, invoice)) return 'credited';
  const isWrittenOff = invoice.payments.some(({ kind, reversedOn }) => kind === 'write-off' && !reversedOn);
  return isWrittenOff ? 'written-off' : 'paid';
}

export function readIssued({ db, today }: Pick<Reader, 'db' | 'today'>, row: IssuedRow): Invoice {
  const { seller, ...parties } = row.parties;
  const lines = storedLines(db, row.id);
  const invoice = {
    ...row,
    ...parties,
    chargesVat: seller.vatNumber !== '',
    lines,
    balancePence: balanceOf(db, row.id),
    creditNotes: creditNotesOn(db, row.id),
    payments: paymentsOn(db, row.id),
  };
  const status = statusOf(invoice, today);
  const chased = status === 'overdue' ? latestGoing(pastChases(db, [row.id])(row.id)) : undefined;
  return { ...invoice, status, chasedOn: chased?.day ?? null };
}
