import type { Invoice, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';
import { lineAmounts, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { Db } from '../../store/database.ts';
import { invoiceKind } from '../../store/money-records.ts';
import type { Reader } from '../../store/write.ts';
import { depositLines } from './job-invoices.ts';
import { jobIdsIn, partiesOf } from './parties.ts';
import { isIssued, readIssued, storedLines } from './queries.ts';
import type { InvoiceRow } from './queries.ts';

/** A draft stores only what was typed, so it follows the settings, its payer's address and its jobs' deposits. */
function readDraft(db: Db, row: InvoiceRow): Invoice {
  const typed = storedLines(db, row.id);
  const jobIds = jobIdsIn(typed);
  const { seller, ...parties } = partiesOf(db, row, jobIds);
  const pricing = { chargesVat: seller.vatNumber !== '', pricesIncludeVat: row.pricesIncludeVat };
  const lines: InvoiceLine[] = [
    ...typed.map((line) => ({ ...line, ...lineAmounts(line, pricing) })),
    ...(row.isDeposit ? [] : jobIds.flatMap((id) => depositLines(db, id, row.pricesIncludeVat))),
  ];
  const unissued = {
    status: 'draft' as const,
    balancePence: 0,
    chasedOn: null,
    creditNotes: [],
    payments: [],
  };
  return { ...row, ...parties, ...pricing, ...sumOf(lines), lines, ...unissued };
}

export function readInvoice(reader: Pick<Reader, 'db' | 'today'>, id: number): Invoice {
  const row = invoiceKind.get(reader.db, id);
  return isIssued(row) ? readIssued(reader, row) : readDraft(reader.db, row);
}
