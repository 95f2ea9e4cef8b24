import type { Abridged, OpenInvoice, Statement } from '@pilotlight/sync-protocol/paperwork/statement';
import type { Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Debt } from '@pilotlight/sync-protocol/rules/debt-ages';
import { METHOD_WORDS, PAYMENT_WORDS } from '@pilotlight/sync-protocol/rules/invoice-wording';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { snapshot } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { creditNoteKind } from '../../store/money-records.ts';
import { payerDetails, sellerOf } from '../invoices/parties.ts';
import { issuedRow } from '../invoices/queries.ts';
import type { IssuedRow } from '../invoices/queries.ts';
import { billedTo, readPayment } from '../payments/queries.ts';
import { debtColumns } from './debt.ts';

/** A PDF is laid out whole in memory, so rows past these are added up in one. */
const MOST_ROWS = { entries: 1000, open: 500 };
const MOST_NUMBERS_NAMED = 3;

/** In the order that one day's entries are listed. */
const STEP = { invoice: 0, creditNote: 1, payment: 2, reversal: 3 };

interface Entry {
  date: Day;
  step: number;
  id: number;
  pence: number;
}

export interface StatementAsked {
  payer: Payer;
  from?: Day;
  to: Day;
}

/**
 * Names `moves`, which is each change to the balance of one of the payer's invoices up to the last day, and `owed`,
 * which is those balances on that day. A payment counts from its own day until the day that it was reversed.
 */
function ledger({ payer, to }: StatementAsked): SQL {
  const theirs = sql`${billedTo(payer)} and invoices.number is not null`;
  const shares = sql`invoices cross join allocations on allocations.invoice_id = invoices.id
    cross join payments on payments.id = allocations.payment_id where ${theirs}`;
  return sql`
    with moves (invoice_id, due_date, date, step, id, kind, pence) as (
      select id, due_date, date, ${STEP.invoice}, id, '', total_pence from invoices where ${theirs} and date <= ${to}
      union all
      select invoices.id, due_date, notes.date, ${STEP.creditNote}, notes.id, '', -notes.total_pence
      from invoices cross join credit_notes notes on notes.invoice_id = invoices.id
      where ${theirs} and notes.date <= ${to}
      union all
      select invoices.id, due_date, payments.date, ${STEP.payment}, payments.id, kind, -allocations.amount_pence
      from ${shares} and payments.date <= ${to}
      union all
      select invoices.id, due_date, reversed_on, ${STEP.reversal}, payments.id, kind, allocations.amount_pence
      from ${shares} and reversed_on <= ${to}
    ),
    owed as (
      select invoice_id, due_date, sum(pence) as balance_pence from moves group by invoice_id having sum(pence) <> 0
    )`;
}

/** What an agent needs to tell one invoice from the next. */
function subjectOf({ parties: { jobs, property }, isDeposit }: IssuedRow): string {
  const only = jobs.length === 1 ? jobs[0] : undefined;
  const parts = [
    isDeposit && 'Deposit',
    only?.address ?? property,
    jobs.length > 1 && counted(jobs.length, 'job'),
    only?.orderNumber && `order ${only.orderNumber}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** The office's notes and reasons are its own, and are left out. */
function detailsOf(db: Db, { step, id }: Entry): string {
  if (step === STEP.invoice) {
    const invoice = issuedRow(db, id);
    return [`Invoice ${invoice.number}`, subjectOf(invoice)].filter(Boolean).join(': ');
  }
  if (step === STEP.creditNote) {
    const { number, invoiceId } = creditNoteKind.get(db, id);
    return `Credit note ${number} for ${issuedRow(db, invoiceId).number}`;
  }
  const { kind, method, allocations } = readPayment(db, id);
  const numbers = allocations.map(({ number }) => number);
  const against =
    numbers.length > MOST_NUMBERS_NAMED ? counted(numbers.length, 'invoice') : numbers.join(', ');
  const what = `${PAYMENT_WORDS[kind]}${method ? ` (${METHOD_WORDS[method]})` : ''} for ${against}`;
  return step === STEP.reversal ? `Reversed: ${what}` : what;
}

function totalOf(rows: { pence: number }[]): Abridged<never>['others'] {
  return { count: rows.length, pence: rows.reduce((sum, { pence }) => sum + pence, 0) };
}

function openInvoices(db: Db, asked: StatementAsked): Abridged<OpenInvoice> {
  const owed = db.all<{ id: number; pence: number }>(
    sql`${ledger(asked)} select invoice_id as id, balance_pence as pence from owed order by due_date, invoice_id`,
  );
  const rows = owed.slice(0, MOST_ROWS.open).map(({ id, pence }) => {
    const invoice = issuedRow(db, id);
    return {
      number: invoice.number,
      dueDate: invoice.dueDate,
      details: subjectOf(invoice),
      balancePence: pence,
    };
  });
  return { rows, others: totalOf(owed.slice(MOST_ROWS.open)) };
}

function statementOf(db: Db, asked: StatementAsked): Statement {
  const { payer, from, to } = asked;
  const { payerName, payerAddress } = payerDetails(db, payer);
  const debt = db.get<Debt>(sql`${ledger(asked)} select ${debtColumns(to)} from owed`);
  // Credit that moves between two of their invoices changes nothing in their balance.
  const entries = db.all<Entry>(sql`${ledger(asked)}
    select date, step, id, sum(pence) as pence from moves where date >= ${from ?? ''} and kind <> 'moved-credit'
    group by date, step, id order by date, step, id`);
  const rows = entries
    .slice(-MOST_ROWS.entries)
    .map((entry) => ({ date: entry.date, details: detailsOf(db, entry), pence: entry.pence }));
  return {
    seller: sellerOf(db),
    payerName,
    payerAddress,
    from,
    to,
    openingPence: debt.balancePence - totalOf(entries).pence,
    entries: { rows, others: totalOf(entries.slice(0, -MOST_ROWS.entries)) },
    open: openInvoices(db, asked),
    debt,
  };
}

export function readStatement(db: Db, asked: StatementAsked): Statement {
  return snapshot(db, () => statementOf(db, asked));
}
