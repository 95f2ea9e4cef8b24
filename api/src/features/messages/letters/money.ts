import type { Invoice, Payer } from '@pilotlight/sync-protocol/records/invoice';
import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { invalid, required } from '../../../platform/problem.ts';
import type { Db } from '../../../store/database.ts';
import { isForgotten } from '../../../store/forgotten.ts';
import { creditNoteKind } from '../../../store/money-records.ts';
import { quoteKind } from '../../../store/quote-records.ts';
import { invoices } from '../../../store/tables/invoices.ts';
import { nextNumber } from '../../invoices/numbers.ts';
import { issuedRow, readIssued } from '../../invoices/queries.ts';
import { billedTo } from '../../payments/queries.ts';
import { readQuote, termsOf } from '../../quotes/read.ts';
import { formerOccupant } from './former-occupant.ts';
import { howToPay } from './how-to-pay.ts';
import { cannotSend, longDay, pdfNamed, recordIn, topicOf } from './letter.ts';
import type { Letter, Scope } from './letter.ts';

function toPayer(db: Db, paper: Payer & { id: number }): Scope {
  const { id, accountId } = paper;
  // An account's debt outlives a forgotten home, under which nothing more may be written.
  const isHomeGone = accountId !== null && isForgotten(db, { customerId: paper.customerId ?? undefined });
  const customerId = isHomeGone ? null : paper.customerId;
  return { recipients: [{ customerId, accountId }], topics: [[topicOf(customerId, id)]] };
}

function whatIsOwed({ balancePence, totalPence, status }: Invoice, dueDay: string): string {
  if (status === 'paid' || status === 'overpaid') return 'It has been paid, with thanks.';
  // A write-off is the firm's own business, and can be reversed.
  if (balancePence <= 0) return '';
  const what = balancePence === totalPence ? 'Payment' : `The remaining ${formatPounds(balancePence)}`;
  return `${what} ${status === 'overdue' ? 'was' : 'is'} due by ${dueDay}.`;
}

export const INVOICE: Letter = {
  scope: ({ db }, ask) => toPayer(db, issuedRow(db, required(ask.id, 'id'))),
  facts(asOf, matter) {
    const row = issuedRow(asOf.db, recordIn(matter));
    const { id, number } = row;
    const invoice = readIssued(asOf, row);
    if (invoice.status === 'credited')
      throw cannotSend(`${number} has been cancelled. Send its credit note.`);
    const dueDay = longDay(row.dueDate);
    return {
      blanks: {
        number,
        total: formatPounds(invoice.totalPence),
        'due date': dueDay,
        'what is owed': whatIsOwed(invoice, dueDay),
        'how to pay': invoice.balancePence > 0 ? howToPay(asOf.db, number) : '',
      },
      addressee: formerOccupant(asOf.db, row, row.parties),
      attachments: [{ of: 'invoice', id, fileName: pdfNamed(`Invoice ${number}`) }],
    };
  },
};

export const CREDIT_NOTE: Letter = {
  scope({ db }, ask) {
    const { id, invoiceId } = creditNoteKind.get(db, required(ask.id, 'id'));
    return toPayer(db, { ...issuedRow(db, invoiceId), id });
  },
  facts({ db }, matter) {
    const { id, number, totalPence, invoiceId } = creditNoteKind.get(db, recordIn(matter));
    const invoice = issuedRow(db, invoiceId);
    return {
      blanks: { number, total: formatPounds(totalPence), invoice: invoice.number },
      addressee: formerOccupant(db, invoice, invoice.parties),
      attachments: [{ of: 'credit-note', id, fileName: pdfNamed(`Credit note ${number}`) }],
    };
  },
};

const QUOTE_IS_OVER: Partial<Record<string, string>> = {
  replaced: 'has been replaced. Send its revision.',
  expired: 'has expired. Extend it first.',
  declined: 'has been declined.',
};

/** A draft's is written with the number that it is about to get. */
export const QUOTE: Letter = {
  scope: ({ db }, ask) => toPayer(db, quoteKind.get(db, required(ask.id, 'id'))),
  facts(asOf, matter) {
    const id = recordIn(matter);
    const quote = readQuote(asOf, id);
    const number = quote.number ?? nextNumber(asOf.db, 'quote');
    const over = QUOTE_IS_OVER[quote.status];
    if (over) throw cannotSend(`${number} ${over}`);
    const lastDay = quote.validUntil ?? termsOf(asOf, quoteKind.get(asOf.db, id)).validUntil;
    return {
      blanks: {
        number,
        address: quote.property || 'your property',
        total: formatPounds(quote.totalPence),
        'valid until': longDay(lastDay),
      },
      addressee: formerOccupant(asOf.db, quote, quote),
      attachments: [{ of: 'quote', id, fileName: pdfNamed(`Quote ${number}`) }],
    };
  },
};

function othersOnStatement(db: Db, payer: Payer): string[] {
  if (payer.accountId !== null) return [];
  const billed = db.select({ parties: invoices.parties }).from(invoices).where(billedTo(payer)).all();
  const names = billed.flatMap(({ parties }) => (parties && formerOccupant(db, payer, parties)?.name) ?? []);
  return [...new Set(names)].map(
    (name) => `This home has invoices that were made out to ${name}. Check that the statement shows none.`,
  );
}

export const STATEMENT: Letter = {
  scope({ db, today }, { customerId = null, accountId = null, periodFrom = null, periodTo }) {
    if (customerId === null && accountId === null) throw invalid({ customerId: 'Is required' });
    const last = periodTo && periodTo < today ? periodTo : today;
    if (periodFrom && periodFrom > last)
      throw invalid({ periodFrom: "Cannot be after the statement's last day" });
    const payer = payerOf({ customerId, accountId });
    return {
      recipients: [payer],
      topics: [[]],
      periodFrom,
      periodTo: last,
      cautions: othersOnStatement(db, payer),
    };
  },
  facts: ({ today }, { periodTo }) => ({
    blanks: { date: longDay(periodTo ?? today) },
    attachments: [{ of: 'statement', fileName: pdfNamed(`Statement ${periodTo}`) }],
  }),
};
