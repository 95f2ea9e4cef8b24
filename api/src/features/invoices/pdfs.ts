import type { InvoicePaper } from '@pilotlight/sync-protocol/paperwork/invoice';
import type { CreditNote } from '@pilotlight/sync-protocol/records/invoice';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { creditNoteKind, invoiceKind } from '../../store/money-records.ts';
import type { Store } from '../../store/store.ts';
import { balanceOf } from '../payments/queries.ts';
import { printOnce } from '../printing/printouts.ts';
import type { Services } from '../services.ts';
import { invoicesOfJob } from './job-invoices.ts';
import { sellerOf } from './parties.ts';
import { creditNotesOn } from './queries.ts';
import { readInvoice } from './read.ts';

type Printing = Pick<Services, 'store' | 'printer'>;

export function invoicePaper(store: Store, id: number): InvoicePaper {
  const { db } = store;
  const invoice = readInvoice({ db, today: store.today() }, id);
  const receivedPence = invoice.payments
    .filter(({ kind, date, reversedOn }) => kind === 'payment' && !reversedOn && date <= (invoice.date ?? ''))
    .flatMap(({ allocations }) => allocations)
    .reduce((sum, share) => sum + (share.invoiceId === id ? share.amountPence : 0), 0);
  const unpaidDeposits = invoice.jobs
    .flatMap(({ workReportId }) => invoicesOfJob(db, workReportId))
    .filter(({ lines }) =>
      lines.some((line) => invoice.lines.some(({ depositLineId }) => depositLineId === line.id)),
    )
    .map((deposit) => ({ number: deposit.number ?? '', balancePence: balanceOf(db, deposit.id) }))
    .filter(({ balancePence }) => balancePence > 0);
  return {
    invoice,
    seller: invoiceKind.get(db, id).parties?.seller ?? sellerOf(db),
    receivedPence,
    unpaidDeposits,
  };
}

export function readCreditNote(db: Db, id: number): CreditNote {
  const notes = creditNotesOn(db, creditNoteKind.get(db, id).invoiceId);
  return found(
    notes.find((note) => note.id === id),
    `Credit note ${id}`,
  );
}

/** For one that has been issued. */
export function invoicePdf({ store, printer }: Printing, id: number): Promise<Upload> {
  const name = `Invoice ${invoiceKind.get(store.db, id).number}`;
  return printOnce(store, { series: 'invoice', recordId: id, name }, () =>
    printer('invoice', invoicePaper(store, id)),
  );
}

export function creditNotePdf({ store, printer }: Printing, id: number): Promise<Upload> {
  const note = readCreditNote(store.db, id);
  return printOnce(store, { series: 'credit-note', recordId: id, name: `Credit note ${note.number}` }, () =>
    printer('credit-note', { ...invoicePaper(store, note.invoiceId), note }),
  );
}
