import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { dayDocumentCanGo } from '@pilotlight/sync-protocol/rules/forgetting';
import type { KeptPaper } from '@pilotlight/sync-protocol/wire/forgetting';
import { and, eq, inArray, isNotNull, or } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { invoiceLines, invoices } from '../../store/tables/invoices.ts';
import { isIssued, readIssued, storedLines } from '../invoices/queries.ts';
import type { InvoiceRow, IssuedRow } from '../invoices/queries.ts';
import { billedTo } from '../payments/queries.ts';
import type { Person } from './person.ts';

export type IssuedInvoice = Invoice & Pick<IssuedRow, 'number' | 'date'>;

export interface HeldMoney {
  /** The invoices that they pay themselves, oldest first. */
  own: IssuedInvoice[];
  /** Those of `own` that can be erased today. */
  expired: IssuedInvoice[];
  /** The rest, with their credit notes. */
  kept: KeptPaper[];
  /** Issued for their home or their jobs to another payer, whose they are. */
  others: InvoiceRow[];
  /** Drafts that go whole. */
  discarded: InvoiceRow[];
  /** Another payer's drafts, which lose the lines for their jobs. */
  trimmed: InvoiceRow[];
}

export function ownIssuedRows(db: Db, customerId: number): IssuedRow[] {
  const isTheirs = and(billedTo({ customerId, accountId: null }), isNotNull(invoices.number));
  return db.select().from(invoices).where(isTheirs).orderBy(invoices.id).all().filter(isIssued);
}

/** Invoices that share a payment stay or go together, or the payment would no longer add up. */
function sharingPayments(all: IssuedInvoice[], first: IssuedInvoice): IssuedInvoice[] {
  const group = new Set([first]);
  for (const { payments } of group) {
    const ids = new Set(payments.flatMap(({ allocations }) => allocations.map((share) => share.invoiceId)));
    for (const invoice of all) if (ids.has(invoice.id)) group.add(invoice);
  }
  return [...group];
}

/** A credit note means nothing without its invoice, so the latest paper sets the day for all. */
function dayAllCanGo(group: IssuedInvoice[]): Day {
  const papers = group.flatMap((invoice) => [invoice, ...invoice.creditNotes]);
  return papers.map(dayDocumentCanGo).reduce((latest, day) => (day > latest ? day : latest));
}

function asKept(invoice: IssuedInvoice, canGoOn: Day): KeptPaper[] {
  return [invoice, ...invoice.creditNotes].map((paper) => ({
    kind: paper === invoice ? 'invoice' : 'credit-note',
    id: paper.id,
    invoice_id: invoice.id,
    number: paper.number,
    date: paper.date,
    canGoOn,
    total: paper.totalPence / 100,
    balance: paper === invoice ? invoice.balancePence / 100 : 0,
  }));
}

export function moneyOf(db: Db, { customer, jobIds }: Person, today: Day): HeldMoney {
  const onTheirJobs = db
    .select({ id: invoiceLines.invoiceId })
    .from(invoiceLines)
    .where(among(invoiceLines.workReportId, jobIds));
  const naming = db
    .select()
    .from(invoices)
    .where(or(eq(invoices.customerId, customer.id), inArray(invoices.id, onTheirJobs)))
    .all();
  const isPayer = ({ customerId, accountId }: InvoiceRow): boolean =>
    customerId === customer.id && accountId === null;
  // On a draft for one home, a line that names no job is that home's too.
  const hasOthersLines = ({ id, customerId }: InvoiceRow): boolean =>
    storedLines(db, id).some(({ workReportId }) =>
      workReportId === null ? customerId !== customer.id : !jobIds.includes(workReportId),
    );
  const drafts = naming.filter((row) => !isIssued(row));
  const trimmed = drafts.filter((row) => !isPayer(row) && hasOthersLines(row));

  const own = ownIssuedRows(db, customer.id).map((row) => ({
    ...readIssued({ db, today }, row),
    number: row.number,
    date: row.date,
  }));
  const fates = own.map((invoice) => {
    const group = sharingPayments(own, invoice);
    const canGoOn = dayAllCanGo(group);
    return { invoice, canGoOn, goes: canGoOn <= today && group.every((each) => each.balancePence === 0) };
  });
  return {
    own,
    expired: fates.flatMap(({ invoice, goes }) => (goes ? invoice : [])),
    kept: fates.flatMap(({ invoice, canGoOn, goes }) => (goes ? [] : asKept(invoice, canGoOn))),
    others: naming.filter((row) => isIssued(row) && !isPayer(row)),
    discarded: drafts.filter((row) => !trimmed.includes(row)),
    trimmed,
  };
}

/** Whether an account will still have an invoice or a draft once this person has been forgotten. */
export function isStillBilled(db: Db, accountId: number, { discarded }: HeldMoney): boolean {
  const some = db.select({ id: invoices.id }).from(invoices).where(eq(invoices.accountId, accountId));
  return some
    .limit(discarded.length + 1)
    .all()
    .some(({ id }) => discarded.every((draft) => draft.id !== id));
}
