import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { quoteFields } from '@pilotlight/sync-protocol/records/quote';
import type { NewQuoteFields, QuoteFields } from '@pilotlight/sync-protocol/records/quote';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { accountKind, customerKind, firmKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Write } from '../../store/write.ts';
import { requireRates } from '../invoices/checks.ts';
import { jobSheet } from './further-work.ts';
import { isSent, revisionOf, sentRow } from './queries.ts';
import type { QuoteRow } from './queries.ts';

function draftRow(db: Db, id: number): QuoteRow {
  const row = quoteKind.get(db, id);
  if (!isSent(row)) return row;
  throw new Problem(
    'quote-state',
    `${row.number} has been sent, so it cannot be changed or deleted. Revise it.`,
  );
}

function checkQuote(db: Db, draft: Pick<QuoteFields, 'customerId' | 'accountId' | 'lines'>): void {
  customerKind.get(db, draft.customerId);
  if (draft.accountId !== null) accountKind.get(db, draft.accountId);
  requireRates(draft.lines, firmKind.get(db, FIRM_ID).vatNumber !== '');
}

/** Gives the new draft's id. */
export function createQuote(write: Write, fields: Partial<NewQuoteFields>): number {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const { pricesIncludeVat } = firmKind.get(db, FIRM_ID);
  const customerId = required(fields.customerId, 'customerId');
  const draft = { accountId: null, lines: [], pricesIncludeVat, ...fields, customerId };
  checkQuote(db, draft);
  if (fields.jobSheetId && jobSheet(db, fields.jobSheetId).customerId !== customerId)
    throw invalid({ jobSheetId: "Is another customer's" });
  return insertRow(write, quoteKind, draft).id;
}

export function updateQuote(write: Write, id: number, edit: Edit<QuoteFields>): void {
  requireAccess(write.actor, 'admin');
  const before = draftRow(write.db, id);
  const draft = { ...before, ...edit };
  if (draft.customerId !== before.customerId)
    throw invalid({ customerId: 'Cannot be changed. Copy the quote to the other customer' });
  checkQuote(write.db, draft);
  updateRow(write, quoteKind, before, edit);
}

export function discardQuote(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  deleteRow(write, quoteKind, draftRow(write.db, id));
}

function draftLike(write: Write, row: QuoteRow, more: Partial<QuoteRow>): number {
  return insertRow(write, quoteKind, { ...pickFields(quoteFields, row), validUntil: null, ...more }).id;
}

/** A draft that stands by itself: another option for the same home, or the same work at another. */
export function copyQuote(write: Write, id: number, customerId?: number): number {
  requireAccess(write.actor, 'admin');
  const row = quoteKind.get(write.db, id);
  if (customerId === undefined || customerId === row.customerId) return draftLike(write, row, {});
  const { accountId } = customerKind.get(write.db, customerId);
  return draftLike(write, row, { customerId, accountId, isForBusiness: false });
}

/** A draft that will replace a sent quote when it is sent itself. If there is one already, it is that. */
export function reviseQuote(write: Write, id: number): number {
  requireAccess(write.actor, 'admin');
  const row = sentRow(write.db, id);
  if (row.state === 'accepted')
    throw new Problem('quote-state', `${row.number} has been accepted. Undo that first, or copy it.`);
  return revisionOf(write.db, id)?.id ?? draftLike(write, row, { revisesId: id });
}
