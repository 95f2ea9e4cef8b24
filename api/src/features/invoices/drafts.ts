import { isDeepStrictEqual } from 'node:util';
import type { DraftLine, InvoiceFields, Payer } from '@pilotlight/sync-protocol/records/invoice';
import { eq } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { invoiceKind } from '../../store/money-records.ts';
import { accountKind, customerKind, firmKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { invoiceLines } from '../../store/tables/invoices.ts';
import type { Write } from '../../store/write.ts';
import { checkDraft, requireLikelyDates } from './checks.ts';

function draftRow(db: Db, id: number): ReturnType<typeof invoiceKind.get> {
  const row = invoiceKind.get(db, id);
  if (row.number === null) return row;
  throw new Problem(
    'issued',
    `${row.number} has been issued, so it cannot be changed or deleted. Raise a credit note.`,
  );
}

function requirePayer(db: Db, { customerId, accountId }: Payer): void {
  if (customerId === null && accountId === null) throw invalid({ customerId: 'Is required' });
  if (customerId !== null) refuseForgotten(db, { customerId: customerKind.get(db, customerId).id });
  if (accountId !== null) accountKind.get(db, accountId);
}

function typedOnly(lines: DraftLine[]): DraftLine[] {
  return lines.filter(({ depositLineId }) => depositLineId === null);
}

export function storeLines({ db }: Write, invoiceId: number, lines: DraftLine[]): void {
  db.delete(invoiceLines).where(eq(invoiceLines.invoiceId, invoiceId)).run();
  const rows = lines.map((line) => ({ ...line, invoiceId }));
  if (rows.length > 0) db.insert(invoiceLines).values(rows).run();
}

/** Gives the new draft's id. */
export function createDraft(write: Write, fields: Partial<InvoiceFields>): number {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const { pricesIncludeVat, vatNumber } = firmKind.get(db, FIRM_ID);
  const usual = {
    customerId: null,
    accountId: null,
    isDeposit: false,
    invoiceAgain: false,
    pricesIncludeVat,
  };
  const draft = { ...usual, ...fields, lines: typedOnly(fields.lines ?? []) };
  requirePayer(db, draft);
  requireLikelyDates(fields, write.today);
  checkDraft(db, draft, vatNumber !== '');
  const { id } = insertRow(write, invoiceKind, draft);
  storeLines(write, id, draft.lines);
  return id;
}

export function updateDraft(write: Write, id: number, edit: Edit<InvoiceFields>): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const before = draftRow(db, id);
  const lines = edit.lines ? typedOnly(edit.lines) : before.lines;
  const draft = { ...before, ...edit, lines };
  requirePayer(db, draft);
  requireLikelyDates(edit, write.today);
  checkDraft(db, draft, firmKind.get(db, FIRM_ID).vatNumber !== '');
  updateRow(write, invoiceKind, before, { ...edit, lines });
  if (!isDeepStrictEqual(lines, before.lines)) storeLines(write, id, lines);
}

export function discardDraft(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  deleteRow(write, invoiceKind, draftRow(write.db, id));
}
