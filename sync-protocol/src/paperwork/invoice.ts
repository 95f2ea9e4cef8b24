import type { CreditNote, Invoice, InvoicedJob, InvoiceLine, Seller } from '../records/invoice.ts';
import { formatDay } from '../rules/days.ts';
import { formatPounds } from '../rules/money.ts';
import { lines, passage, together } from './blocks.ts';
import { factRow, figures, howToPay, linesTable, smallPrint, totalsOf } from './money-blocks.ts';
import type { Figure, PrintedLine } from './money-blocks.ts';
import { onPages } from './page.ts';
import type { Block, Layout } from './pdf.ts';

export interface InvoicePaper {
  invoice: Invoice;
  seller: Seller;
  /** What had been paid towards it when it was issued. */
  receivedPence: number;
  /** A deposit comes off it whether or not it has been paid. */
  unpaidDeposits: { number: string; balancePence: number }[];
}

function jobHeading({ workReportId, address, orderNumber, date }: InvoicedJob): string {
  const parts = [`Job ${workReportId}`, formatDay(date), address, orderNumber && `Order ${orderNumber}`];
  return parts.filter(Boolean).join('  ·  ');
}

/** With several jobs, each run of a job's lines is put under its details. */
function underJobs(listed: InvoiceLine[], { jobs }: Invoice): PrintedLine[] {
  return listed.map((line, at) => {
    if (jobs.length < 2 || line.workReportId === listed[at - 1]?.workReportId) return line;
    const job = jobs.find(({ workReportId }) => workReportId === line.workReportId);
    return { ...line, heading: job ? jobHeading(job) : 'Other charges' };
  });
}

function particulars(invoice: Invoice, facts: [string, string][]): Block {
  const only = invoice.jobs.length === 1 ? invoice.jobs[0] : undefined;
  return together(
    ...factRow([
      ['To', lines(invoice.payerName, invoice.payerAddress)],
      ['Property', only?.address ?? (invoice.jobs.length > 0 ? '' : invoice.property)],
    ]),
    together(
      ...factRow([
        ...facts,
        ['Job', String(only?.workReportId ?? '')],
        ['Order number', only?.orderNumber ?? ''],
      ]),
    ),
  );
}

export function layOutInvoice(paper: InvoicePaper, logo?: string): Layout {
  const { invoice, seller, receivedPence } = paper;
  const stillOwed = paper.unpaidDeposits.map(
    (each) => `${formatPounds(each.balancePence)} on deposit invoice ${each.number}`,
  );
  const { number, chargesVat, totalPence } = invoice;
  const title = chargesVat ? 'VAT invoice' : 'Invoice';
  const toPayPence = Math.max(0, totalPence - receivedPence);
  const received: Figure[] = [
    ['Received with thanks', receivedPence],
    ['Left to pay', toPayPence, 'bold'],
  ];
  const name = number ? `Invoice ${number}` : 'Draft invoice';
  const reference: [string, string] = [number ?? 'Not issued', invoice.isDeposit ? 'Deposit' : ''];
  return onPages({ firm: seller, logo, title, reference, name, isDraft: !number }, [
    particulars(invoice, [
      ['Date of issue', formatDay(invoice.date)],
      ['Tax point', chargesVat ? formatDay(invoice.taxPoint) : ''],
      ['Due date', formatDay(invoice.dueDate)],
      ['To pay', formatPounds(toPayPence)],
    ]),
    linesTable(underJobs(invoice.lines, invoice), invoice),
    figures([...totalsOf(invoice.lines, invoice), ...(receivedPence > 0 ? received : [])]),
    ...passage('Also still to pay', lines(...stillOwed)),
    ...passage('Notes', invoice.notes),
    ...howToPay(seller, number ?? ''),
    smallPrint(seller),
  ]);
}

/** A credit note's lines, in its invoice's words. A reduction reads as one of its own amount. */
export function creditedLines(note: CreditNote, invoice: Invoice): InvoiceLine[] {
  return note.lines.flatMap(({ invoiceLineId, ...credit }) => {
    const line = invoice.lines.find(({ id }) => id === invoiceLineId);
    if (!line) return [];
    if (credit.quantity > 0) return [{ ...line, ...credit }];
    const unitPricePence = invoice.pricesIncludeVat ? credit.totalPence : credit.netPence;
    return [
      { ...line, ...credit, description: `Reduction: ${line.description}`, quantity: 1, unitPricePence },
    ];
  });
}

export function layOutCreditNote(
  { note, invoice, seller }: Pick<InvoicePaper, 'invoice' | 'seller'> & { note: CreditNote },
  logo?: string,
): Layout {
  const credited = creditedLines(note, invoice);
  const name = `Credit note ${note.number}`;
  const reference: [string, string] = [note.number, `For invoice ${invoice.number}`];
  return onPages({ firm: seller, logo, title: 'Credit note', reference, name, isDraft: false }, [
    particulars(invoice, [
      ['Date of issue', formatDay(note.date)],
      ['Original invoice', `${invoice.number}, ${formatDay(invoice.date)}`],
    ]),
    linesTable(underJobs(credited, invoice), invoice),
    figures(totalsOf(credited, invoice, 'Total credited')),
    ...passage('Reason', note.reason),
    smallPrint(seller),
  ]);
}
