import { depositByRate } from '@pilotlight/sync-protocol/rules/quotes';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Write } from '../../store/write.ts';
import { createDraft } from '../invoices/drafts.ts';
import { issueInvoice } from '../invoices/issue.ts';
import { invoicesOfJob } from '../invoices/job-invoices.ts';
import { priced, sentRow } from './queries.ts';

/** Issues an accepted quote's deposit invoice, unless its job has one that stands. */
export function raiseDeposit(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const row = sentRow(db, id);
  const { number, customerId, accountId, workReportId, depositPence } = row;
  if (row.state !== 'accepted' || workReportId === null)
    throw new Problem('quote-state', `${number} has not been accepted.`);
  if (depositPence === 0) throw new Problem('quote-state', `${number} asks for no deposit.`);
  if (invoicesOfJob(db, workReportId).some(({ isDeposit }) => isDeposit)) return;

  const { usualVatRate } = firmKind.get(db, FIRM_ID);
  const [work] = row.summary.split('\n');
  const lines = depositByRate(priced(row, row.terms).lines, depositPence).map((part) => ({
    description: `Deposit for quote ${number}: ${work}`,
    quantity: 1,
    unitPricePence: part.unitPricePence,
    vatRate: part.vatRate ?? usualVatRate,
    workReportId,
    depositLineId: null,
  }));
  issueInvoice(
    write,
    createDraft(write, { customerId, accountId, isDeposit: true, pricesIncludeVat: true, lines }),
  );
}
