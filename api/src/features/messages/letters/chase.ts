import type { Parties, Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../../store/database.ts';
import { isForgotten } from '../../../store/forgotten.ts';
import { invoices } from '../../../store/tables/invoices.ts';
import type { Attachment } from '../../../store/tables/messages.ts';
import { openBalances } from '../../../store/tables/payments.ts';
import { billedTo } from '../../payments/queries.ts';
import { formerOccupant } from './former-occupant.ts';
import { howToPay } from './how-to-pay.ts';
import { cannotSend, longDay, pdfNamed, topicOf } from './letter.ts';
import type { Facts, ReadFacts } from './letter.ts';

/** With more invoices than this, a statement is attached in their place. */
const MOST_ATTACHED = 3;

export interface Overdue extends Payer, Pick<Parties, 'property' | 'payerName' | 'payerEmail'> {
  id: number;
  number: string;
  dueDate: Day;
  balancePence: number;
}

/** An account still owes for a home that has been forgotten, but no new email names it. */
function withoutForgottenHome(db: Db, invoice: Overdue): Overdue {
  const isHomeGone =
    invoice.accountId !== null && isForgotten(db, { customerId: invoice.customerId ?? undefined });
  return isHomeGone ? { ...invoice, customerId: null, property: '' } : invoice;
}

/** Those that fell due before this day, oldest first. */
export function overdueInvoices(db: Db, before: Day, matches?: SQL): Overdue[] {
  const { id, customerId, accountId } = invoices;
  const { dueDate, balancePence } = openBalances;
  const frozen = (name: keyof Parties): SQL<string> => sql`${invoices.parties} ->> ${name}`;
  const paper = {
    property: frozen('property'),
    payerName: frozen('payerName'),
    payerEmail: frozen('payerEmail'),
  };
  return db
    .select({
      id,
      customerId,
      accountId,
      number: sql<string>`${invoices.number}`,
      dueDate,
      balancePence,
      ...paper,
    })
    .from(openBalances)
    .innerJoin(invoices, eq(id, openBalances.invoiceId))
    .where(and(gt(balancePence, 0), lt(dueDate, before), matches))
    .orderBy(dueDate, id)
    .all()
    .map((invoice) => withoutForgottenHome(db, invoice));
}

/** What is owed on these, less whatever the payer has overpaid on others. */
export function owedAfterCredit(
  db: Db,
  payer: Payer,
  overdue: Overdue[],
): { owedPence: number; creditPence: number } {
  const { creditPence = 0 } =
    db
      .select({ creditPence: sql<number>`-total(${openBalances.balancePence})` })
      .from(invoices)
      .innerJoin(openBalances, eq(invoices.id, openBalances.invoiceId))
      .where(and(billedTo(payer), lt(openBalances.balancePence, 0)))
      .get() ?? {};
  return {
    creditPence,
    owedPence: overdue.reduce((sum, { balancePence }) => sum + balancePence, -creditPence),
  };
}

export function chaseFacts(db: Db, payer: Payer, overdue: Overdue[]): Facts {
  const { owedPence, creditPence } = owedAfterCredit(db, payer, overdue);
  if (owedPence <= 0) throw cannotSend('It has been paid, or is no longer owed.');
  const lines = overdue.map(({ number, property, dueDate, balancePence }) => {
    const where = payer.accountId !== null && property ? ` (${property})` : '';
    return `${number}${where}: ${formatPounds(balancePence)}, due ${longDay(dueDate)}`;
  });
  if (creditPence > 0) lines.push(`Less your credit of ${formatPounds(creditPence)}`);
  const isFew = overdue.length <= MOST_ATTACHED;
  const attachments: Attachment[] = isFew
    ? overdue.map(({ id, number }) => ({ of: 'invoice', id, fileName: pdfNamed(`Invoice ${number}`) }))
    : [{ of: 'statement', fileName: pdfNamed('Statement') }];
  const reference = isFew ? overdue.map(({ number }) => number).join(' ') : 'the invoice numbers';
  return {
    blanks: {
      total: formatPounds(owedPence),
      invoices: lines.join('\n'),
      'how to pay': howToPay(db, reference),
    },
    attachments,
    topics: overdue.map(({ customerId, id }) => topicOf(customerId, id)),
  };
}

export const stillOverdue: ReadFacts = ({ db, today }, matter) => {
  const named = new Set(matter.topics.map(({ recordId }) => recordId));
  const overdue = overdueInvoices(db, today, billedTo(matter)).filter(({ id }) => named.has(id));
  if (overdue.some((invoice) => formerOccupant(db, invoice, invoice)))
    throw cannotSend('Somebody else lives there now.');
  return chaseFacts(db, matter, overdue);
};
