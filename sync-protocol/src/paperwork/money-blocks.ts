import type { Seller } from '../records/invoice.ts';
import type { PricedLine } from '../records/line.ts';
import { companyDetails } from '../rules/company-details.ts';
import { formatPounds } from '../rules/money.ts';
import { byRate, share, sumOf, thousandths } from '../rules/vat.ts';
import type { Pricing } from '../rules/vat.ts';
import { across, COLOURS, fact, grid, listing, PAGE_WIDTH, together, words } from './blocks.ts';
import type { Block } from './pdf.ts';

// The parts that invoices, credit notes, quotes and statements share.

const RIGHT = { alignment: 'right' } as const;
const TITLE = { bold: true, fillColor: COLOURS.tint };
const TOTALS_WIDTH = 250;
const ROUNDED =
  'These prices were set with VAT. Each net price is worked back from its line, to the nearest penny.';

/** `heading` goes in a row of its own above the line. */
export type PrintedLine = PricedLine & { heading?: string };

type Column = [title: string, share: number, cell: (line: PricedLine) => string];

function columnsFor({ chargesVat, pricesIncludeVat }: Pricing): Column[] {
  const quantity: Column = ['Quantity', 1.1, (line) => String(line.quantity)];
  const typed: Column = ['Unit price', 1.5, (line) => formatPounds(line.unitPricePence)];
  const total = (line: PricedLine): string => formatPounds(line.totalPence);
  if (!chargesVat) return [quantity, typed, ['Amount', 1.5, total]];
  const rate: Column = ['VAT', 0.8, (line) => `${line.vatRate ?? '– '}%`];
  const net: Column = ['Net', 1.5, (line) => formatPounds(line.netPence)];
  if (!pricesIncludeVat) return [quantity, typed, rate, net];
  // A VAT invoice must give the unit price without VAT, however it was typed.
  const each = (line: PricedLine): string =>
    formatPounds(share(line.netPence, 1000, thousandths(line.quantity)));
  return [quantity, ['Net each', 1.5, each], rate, net, ['With VAT', 1.5, total]];
}

export function linesTable(lines: PrintedLine[], pricing: Pricing): Block {
  const columns = columnsFor(pricing);
  const titles = [
    words('Description', TITLE),
    ...columns.map(([title]) => words(title, { ...TITLE, ...RIGHT })),
  ];
  const rows = lines.flatMap((line) => [
    ...(line.heading ? [across(titles.length, words(line.heading, { bold: true }))] : []),
    [words(line.description), ...columns.map(([, , cell]) => words(cell(line), RIGHT))],
  ]);
  const footnote =
    pricing.chargesVat && pricing.pricesIncludeVat && lines.some(({ quantity }) => quantity !== 1)
      ? [across(titles.length, words(ROUNDED, { color: COLOURS.quiet, fontSize: 8 }))]
      : [];
  const shares = columns.map(([, width]) => width);
  return listing(
    [11 - shares.reduce((sum, width) => sum + width), ...shares],
    [titles, ...rows, ...footnote],
  );
}

export type Figure = [label: string, pence: number, emphasis?: 'bold'];

export function totalsOf(lines: PricedLine[], { chargesVat }: Pricing, label = 'Total'): Figure[] {
  const sum = sumOf(lines);
  const total: Figure = [label, sum.totalPence, 'bold'];
  if (!chargesVat) return [total];
  const rates = byRate(lines).map((at): Figure => [
    `VAT at ${at.vatRate}% on ${formatPounds(at.netPence)}`,
    at.vatPence,
  ]);
  const allVat: Figure[] = rates.length > 1 ? [['Total VAT', sum.vatPence]] : [];
  return [['Net total', sum.netPence], ...rates, ...allVat, total];
}

export function figures(rows: Figure[]): Block {
  return together(
    ...rows.map(([label, pence, emphasis]): Block => ({
      columns: [words(label), { ...words(formatPounds(pence), RIGHT), width: 100 }],
      margin: [PAGE_WIDTH - TOTALS_WIDTH, 2, 6, 1],
      ...(emphasis && { bold: true, fontSize: 11 }),
    })),
  );
}

/** A row of labelled boxes. One with no value is left out. */
export function factRow(facts: [label: string, value: string][]): Block[] {
  const given = facts.filter(([, value]) => value);
  const cells = given.map(([label, value]) => fact(label, value));
  return cells.length > 0 ? [grid(Array<number>(cells.length).fill(1), [cells])] : [];
}

export function howToPay(seller: Seller, reference: string): Block[] {
  const row = factRow([
    ['Pay by bank transfer to', seller.bankAccountNumber && (seller.bankAccountName || seller.name)],
    ['Sort code', seller.bankSortCode],
    ['Account number', seller.bankAccountNumber],
    ['Payment reference', reference],
  ]);
  return row.length > 0 ? [together(...row)] : [];
}

export function smallPrint(seller: Seller): Block {
  return words(companyDetails(seller).join('  ·  '), { color: COLOURS.quiet, margin: [0, 10, 0, 0] });
}
