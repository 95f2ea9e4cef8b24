import { creditedLines } from '@pilotlight/sync-protocol/paperwork/invoice';
import type { BillingFields } from '@pilotlight/sync-protocol/records/billing';
import type { Invoice, InvoiceLine } from '@pilotlight/sync-protocol/records/invoice';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { share, thousandths } from '@pilotlight/sync-protocol/rules/vat';
import type { XeroPaper } from '@pilotlight/sync-protocol/wire/books';
import { and, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { creditNoteKind } from '../../store/money-records.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { invoices } from '../../store/tables/invoices.ts';
import { issuedRow, readIssued } from '../invoices/queries.ts';
import { cell, csvLines } from '../lists/csv-cells.ts';
import { billedTo } from '../payments/queries.ts';

// prettier-ignore
const TITLES = [
  '*ContactName', 'EmailAddress', 'POAddressLine1', 'POAddressLine2', 'POAddressLine3', 'POAddressLine4', 'POCity',
  'PORegion', 'POPostalCode', 'POCountry', '*InvoiceNumber', 'Reference', '*InvoiceDate', '*DueDate', 'Total',
  'InventoryItemCode', '*Description', '*Quantity', '*UnitAmount', 'Discount', '*AccountCode', '*TaxType', 'TaxAmount',
  'TrackingName1', 'TrackingOption1', 'TrackingName2', 'TrackingOption2', 'Currency', 'BrandingTheme',
] as const;

export const XERO_COLUMNS = TITLES.map((title) => ({ title }));

type Cells = Partial<Record<(typeof TITLES)[number], string>>;

/** A little under what Xero's fields hold, to leave room for what is added to them. */
const LONGEST = { name: 230, reference: 250, description: 3990 };

const TAX_NAMES = { 20: 'xeroTaxStandard', 5: 'xeroTaxReduced', 0: 'xeroTaxZero' } as const;

const POSTCODE = /,?\s*\b([A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})$/i;

function cut(text: string, longest: number): string {
  return cell.text(text.slice(0, longest).toWellFormed());
}

/** The names that a payer's invoices have carried, earliest first. */
function namesUsed(db: Db, invoice: Invoice): string[] {
  const name = sql<string>`${invoices.parties} ->> 'payerName'`;
  return db
    .select({ name })
    .from(invoices)
    .where(and(billedTo(invoice), isNotNull(invoices.number)))
    .orderBy(invoices.date, sql`length(${invoices.number})`, invoices.number)
    .limit(invoice.accountId === null ? -1 : 1)
    .all()
    .map((row) => row.name);
}

const lastWord = (name: string): string | undefined => name.toLowerCase().split(' ').at(-1);

const payerCode = ({ customerId, accountId }: Invoice): string =>
  accountId === null ? `C${customerId}` : `A${accountId}`;

/**
 * Xero knows a contact by name alone, so a payer keeps the name of their first invoice, with their number after it.
 * A home's next tenant has the same number, and so is told apart by their last name.
 */
function contactName(invoice: Invoice, used: string[]): string {
  const isTheirs = (name: string): boolean =>
    invoice.accountId !== null || lastWord(name) === lastWord(invoice.payerName);
  return `${cut(used.find(isTheirs) ?? invoice.payerName, LONGEST.name)} (${payerCode(invoice)})`;
}

function addressCells({ payerAddress, payerEmail }: Invoice): Cells {
  const [one = '', two = '', three = '', ...rest] = payerAddress.replace(POSTCODE, '').split(/,?\s*\n/);
  return {
    EmailAddress: cell.text(payerEmail),
    POAddressLine1: cell.text(one),
    POAddressLine2: cell.text(two),
    POAddressLine3: cell.text(three),
    POAddressLine4: cell.text(rest.join(', ')),
    POPostalCode: POSTCODE.exec(payerAddress)?.[1],
  };
}

function referenceOf({ jobs, taxPoint, date, chargesVat }: Invoice): string {
  const parts = [
    ...(chargesVat && taxPoint !== date ? [`Tax point ${formatDay(taxPoint)}`] : []),
    ...jobs.map(
      ({ workReportId, orderNumber }) => `Job ${workReportId}${orderNumber && ` order ${orderNumber}`}`,
    ),
  ];
  return cut(parts.join(', '), LONGEST.reference);
}

/** Quantity times unit amount is the line's net with no rounding. Where no price would give that, the quantity is 1. */
function lineCells(line: InvoiceLine, sign: 1 | -1, settings: BillingFields): Cells {
  const { quantity, netPence, vatRate } = line;
  const eachPence = share(netPence, 1000, thousandths(quantity));
  const isExact = eachPence * thousandths(quantity) === netPence * 1000;
  return {
    '*Description': cut(line.description, LONGEST.description),
    '*Quantity': cell.number(isExact ? quantity : 1),
    '*UnitAmount': cell.pounds(sign * (isExact ? eachPence : netPence)),
    '*AccountCode': cell.text(settings.xeroAccountCode),
    '*TaxType': cell.text(settings[vatRate === null ? 'xeroTaxNone' : TAX_NAMES[vatRate]]),
    TaxAmount: cell.pounds(sign * line.vatPence),
  };
}

/** The lines of Xero's file for these invoices and credit notes. */
export function xeroRows(db: Db, { papers, today }: { papers: XeroPaper[]; today: Day }): string {
  const settings = firmKind.get(db, FIRM_ID);
  const names = new Map<string, string[]>();
  const rows = papers.flatMap(({ series, id }) => {
    const isNote = series === 'credit-note';
    const invoice = readIssued(
      { db, today },
      issuedRow(db, isNote ? creditNoteKind.get(db, id).invoiceId : id),
    );
    const note = invoice.creditNotes.find((each) => isNote && each.id === id);
    const [{ number, date, totalPence }, sign] = note ? [note, -1 as const] : [invoice, 1 as const];
    const used = names.get(payerCode(invoice)) ?? namesUsed(db, invoice);
    names.set(payerCode(invoice), used);
    const paper: Cells = {
      '*ContactName': contactName(invoice, used),
      ...addressCells(invoice),
      '*InvoiceNumber': cell.text(number ?? ''),
      Reference: note ? `For ${invoice.number}` : referenceOf(invoice),
      '*InvoiceDate': cell.day(date),
      '*DueDate': cell.day(note?.date ?? invoice.dueDate),
      Total: cell.pounds(sign * totalPence),
      Currency: 'GBP',
    };
    const lines = note ? creditedLines(note, invoice) : invoice.lines;
    return lines.map((line) => ({ ...paper, ...lineCells(line, sign, settings) }));
  });
  return csvLines(rows.map((row) => TITLES.map((title) => row[title] ?? '')));
}
