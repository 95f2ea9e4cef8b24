import type { CreditNote, Invoice, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { METHOD_WORDS, PAYMENT_WORDS, STATUS_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import type { Amounts } from '@pilotlight/sync-protocol/rules/vat';
import type { BookName, ListedPayment } from '@pilotlight/sync-protocol/wire/books';
import { snapshot } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { creditNoteKind, invoiceKind } from '../../store/money-records.ts';
import { creditNotes } from '../../store/tables/invoices.ts';
import { invoiceList } from '../invoices/list-columns.ts';
import { issuedRow } from '../invoices/queries.ts';
import { readInvoice } from '../invoices/read.ts';
import { dayColumn, numberColumn } from '../lists/column-kinds.ts';
import { cell, csvLines } from '../lists/csv-cells.ts';
import { matchingIds } from '../lists/list-query.ts';
import type { List, ListQuery } from '../lists/list-query.ts';
import { listedPayment, paymentList } from './payment-list.ts';

type Columns<Row> = Record<string, (row: Row) => string>;

interface Reading {
  db: Db;
  today: Day;
}

export interface Book {
  list(db: Db): List;
  titles: string[];
  /** The cells of the rows that these records of its list make. */
  rows(reading: Reading, ids: number[]): string[][];
}

function book<Row>(
  list: Book['list'],
  read: (reading: Reading, id: number) => Row[],
  columns: Columns<Row>,
): Book {
  const writers = Object.values(columns);
  return {
    list,
    titles: Object.keys(columns),
    rows: (reading, ids) =>
      ids.flatMap((id) => read(reading, id)).map((row) => writers.map((write) => write(row))),
  };
}

type Named = Pick<Invoice, 'payerName' | 'customerId' | 'accountId'>;

const PAYER: Columns<Named> = {
  Payer: (row) => cell.text(row.payerName),
  'Customer ID': (row) => cell.number(row.customerId),
  'Account ID': (row) => cell.number(row.accountId),
};

const AMOUNTS: Columns<Amounts> = {
  Net: (row) => cell.pounds(row.netPence),
  VAT: (row) => cell.pounds(row.vatPence),
  Total: (row) => cell.pounds(row.totalPence),
};

const INVOICE: Columns<Invoice> = {
  'Invoice ID': (row) => cell.number(row.id),
  Number: (row) => cell.text(row.number ?? ''),
  Status: (row) => STATUS_WORDS[row.status],
  Date: (row) => cell.day(row.date),
  ...PAYER,
};

/** A draft may have been discarded since its download began. */
function stillThere(reading: Reading, id: number): Invoice[] {
  return invoiceKind.find(reading.db, id) ? [readInvoice(reading, id)] : [];
}

const CREDIT_NOTE_LIST: List = {
  table: creditNotes,
  columns: { id: numberColumn(creditNotes.id), date: dayColumn(creditNotes.date) },
};

export const BOOKS: Record<BookName, Book> = {
  invoices: book<Invoice>(invoiceList, stillThere, {
    ...INVOICE,
    Property: (row) => cell.text(row.property),
    Jobs: (row) => row.jobs.map(({ workReportId }) => workReportId).join(' '),
    Deposit: (row) => cell.flag(row.isDeposit),
    'Tax Point': (row) => cell.day(row.taxPoint),
    'Due Date': (row) => cell.day(row.dueDate),
    ...AMOUNTS,
    Credited: (row) => cell.pounds(row.creditNotes.reduce((sum, note) => sum + note.totalPence, 0)),
    Balance: (row) => cell.pounds(row.balancePence),
    Notes: (row) => cell.text(row.notes),
  }),
  'invoice-lines': book<Invoice & InvoiceLine>(
    invoiceList,
    (reading, id) =>
      stillThere(reading, id).flatMap((invoice) =>
        invoice.lines.map((line) => ({ ...invoice, ...line, id })),
      ),
    {
      ...INVOICE,
      Job: (row) => cell.number(row.workReportId),
      Description: (row) => cell.text(row.description),
      Quantity: (row) => cell.number(row.quantity),
      'Unit Price': (row) => cell.pounds(row.unitPricePence),
      'Price Includes VAT': (row) => cell.flag(row.chargesVat && row.pricesIncludeVat),
      'VAT Rate': (row) => cell.number(row.chargesVat ? row.vatRate : null),
      ...AMOUNTS,
    },
  ),
  'credit-notes': book<Omit<CreditNote, 'lines'> & Named & { invoiceNumber: string }>(
    () => CREDIT_NOTE_LIST,
    ({ db }, id) => {
      const note = creditNoteKind.get(db, id);
      const { number, parties } = issuedRow(db, note.invoiceId);
      return [{ ...note, invoiceNumber: number, payerName: parties.payerName }];
    },
    {
      Number: (row) => cell.text(row.number),
      Date: (row) => cell.day(row.date),
      Invoice: (row) => cell.text(row.invoiceNumber),
      ...PAYER,
      ...AMOUNTS,
      Reason: (row) => cell.text(row.reason),
    },
  ),
  // A row for each invoice that a payment is set against, so that the amounts can be added up.
  payments: book<ListedPayment & ListedPayment['allocations'][number]>(
    paymentList,
    ({ db }, id) => {
      const payment = listedPayment(db, id);
      return payment.allocations.map((allocation) => ({ ...payment, ...allocation }));
    },
    {
      'Payment ID': (row) => cell.number(row.id),
      Date: (row) => cell.day(row.date),
      Kind: (row) => PAYMENT_WORDS[row.kind],
      Method: (row) => (row.method ? METHOD_WORDS[row.method] : ''),
      ...PAYER,
      Invoice: (row) => cell.text(row.number),
      Amount: (row) => cell.pounds(row.amountPence),
      Note: (row) => cell.text(row.note),
      'Reversed On': (row) => cell.day(row.reversedOn),
      'Why Reversed': (row) => cell.text(row.reversalReason),
    },
  ),
};

export function bookIds(db: Db, { name, query }: { name: BookName; query: ListQuery }): Float64Array {
  return Float64Array.from(matchingIds(db, BOOKS[name].list(db), query));
}

export function bookRows(
  db: Db,
  { name, ids, today }: { name: BookName; ids: number[]; today: Day },
): string {
  return snapshot(db, () => csvLines(BOOKS[name].rows({ db, today }, ids)));
}
