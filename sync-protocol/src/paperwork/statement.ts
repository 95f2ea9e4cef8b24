import type { Seller } from '../records/invoice.ts';
import { formatDay } from '../rules/days.ts';
import type { Day } from '../rules/days.ts';
import { DEBT_PARTS } from '../rules/debt-ages.ts';
import type { Debt } from '../rules/debt-ages.ts';
import { formatPounds } from '../rules/money.ts';
import { counted } from '../rules/wording.ts';
import { COLOURS, heading, lines, listing, together, words } from './blocks.ts';
import { factRow, figures, howToPay, smallPrint } from './money-blocks.ts';
import { onPages } from './page.ts';
import type { Block, Layout } from './pdf.ts';

export interface StatementEntry {
  date: Day | null;
  details: string;
  /** What it adds to the balance. */
  pence: number;
}

export interface OpenInvoice {
  number: string;
  dueDate: Day | null;
  details: string;
  balancePence: number;
}

/** Some rows of a long list, and how many there are besides with what they come to. */
export interface Abridged<Row> {
  rows: Row[];
  others: { count: number; pence: number };
}

export interface Statement {
  seller: Seller;
  payerName: string;
  payerAddress: string;
  /** With none, it starts at the payer's first invoice. */
  from?: Day;
  to: Day;
  openingPence: number;
  /** The period's latest, oldest first. */
  entries: Abridged<StatementEntry>;
  /** Those not settled on the last day, longest due first. */
  open: Abridged<OpenInvoice>;
  debt: Debt;
}

/** The last `amounts` columns line up on the right. */
function table(columns: [title: string, share: number][], amounts: number, rows: string[][]): Block {
  const titles = columns.map(([title]) => title);
  const body = [titles, ...rows].map((row, line) =>
    row.map((text, at) =>
      words(text, {
        ...(line === 0 && { bold: true, fillColor: COLOURS.tint }),
        ...(at >= columns.length - amounts && { alignment: 'right' }),
      }),
    ),
  );
  const shares = columns.map(([, share]) => share);
  return { ...listing(shares, body), margin: [0, 0, 0, 0] };
}

function entriesTable({ from, openingPence, entries: { rows, others } }: Statement): Block {
  const earlier = `${counted(others.count, 'earlier entry', 'earlier entries')}, which a statement for fewer days would list`;
  const entries = others.count > 0 ? [{ date: null, details: earlier, pence: others.pence }, ...rows] : rows;
  let balancePence = openingPence;
  const running = entries.map(({ date, details, pence }) => {
    balancePence += pence;
    const amount = formatPounds(Math.abs(pence));
    return [
      formatDay(date),
      details,
      pence < 0 ? '' : amount,
      pence < 0 ? amount : '',
      formatPounds(balancePence),
    ];
  });
  return table(
    [
      ['Date', 1.3],
      ['Details', 4.7],
      ['Charged', 1.5],
      ['Taken off', 1.5],
      ['Balance', 1.5],
    ],
    3,
    [[formatDay(from), 'Opening balance', '', '', formatPounds(openingPence)], ...running],
  );
}

function openTable({ rows, others }: Statement['open']): Block[] {
  if (rows.length === 0) return [];
  const rest = {
    number: '',
    dueDate: null,
    details: counted(others.count, 'more invoice'),
    balancePence: others.pence,
  };
  const listed = table(
    [
      ['Invoice', 1.8],
      ['Due date', 1.3],
      ['For', 5.9],
      ['Left to pay', 1.5],
    ],
    1,
    (others.count > 0 ? [...rows, rest] : rows).map(({ number, dueDate, details, balancePence }) => [
      number,
      formatDay(dueDate),
      details,
      formatPounds(balancePence),
    ]),
  );
  return [together(heading('Invoices not settled'), listed)];
}

/** What is owed and how to pay it come first, since an agent's entries can run to many pages. */
export function layOutStatement(statement: Statement, logo?: string): Layout {
  const { seller, payerName, from, to, debt, open } = statement;
  const period = from ? `${formatDay(from)} to ${formatDay(to)}` : `Up to ${formatDay(to)}`;
  const page = {
    firm: seller,
    logo,
    title: 'Statement',
    name: `Statement at ${formatDay(to)}`,
    isDraft: false,
  };
  const owing = open.rows.filter(({ balancePence }) => balancePence > 0);
  const reference = owing.length === 1 ? (owing[0]?.number ?? '') : 'Each invoice’s number';
  const standing = debt.balancePence < 0 ? 'In credit by' : 'Balance to pay';
  return onPages({ ...page, reference: [period, 'This is not an invoice'] }, [
    together(...factRow([['To', lines(payerName, statement.payerAddress)]])),
    figures([[standing, Math.abs(debt.balancePence), 'bold']]),
    together(
      heading(`The balance on ${formatDay(to)}, by age`),
      ...factRow(DEBT_PARTS.map(({ name, label }) => [label, formatPounds(debt[name])])),
    ),
    ...(debt.balancePence > 0 ? howToPay(seller, reference) : []),
    ...openTable(open),
    together(heading('Entries'), entriesTable(statement)),
    smallPrint(seller),
  ]);
}
