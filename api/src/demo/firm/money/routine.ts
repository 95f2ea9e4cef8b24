import { randomUUID } from 'node:crypto';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import type { DraftLine, Payer } from '@pilotlight/sync-protocol/records/invoice';
import type { PaymentFields } from '@pilotlight/sync-protocol/records/payment';
import type { QuoteFields } from '@pilotlight/sync-protocol/records/quote';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { lineAmounts, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import { jobIdsIn, partiesOf } from '../../../features/invoices/parties.ts';
import type { QuoteRow } from '../../../features/quotes/queries.ts';
import { termsOf } from '../../../features/quotes/read.ts';
import { directInsert } from '../../../store/direct.ts';
import { invoiceKind, paymentKind } from '../../../store/money-records.ts';
import { quoteKind } from '../../../store/quote-records.ts';
import { workReportKind } from '../../../store/records.ts';
import { invoiceLines } from '../../../store/tables/invoices.ts';
import { allocations } from '../../../store/tables/payments.ts';
import type { Write } from '../../../store/write.ts';
import { BILLING } from './billing.ts';

// The commands would take minutes over a large firm's year. These write the same rows, without history,
// and leave `open_balances` to be settled afterwards. books.test.ts compares the two.

const PRICING = { chargesVat: true, pricesIncludeVat: BILLING.pricesIncludeVat };

const insertLine = directInsert(invoiceLines);
const insertAllocation = directInsert(allocations);

export type Draft = Payer & { lines: DraftLine[] };

export interface Issued extends Payer {
  id: number;
  date: Day;
  totalPence: number;
}

export function issueRoutinely({ db, today: date }: Write, draft: Draft, number: string): Issued {
  const { customerId, accountId } = draft;
  const { id } = invoiceKind.insert(db, { ...PRICING, customerId, accountId, uid: randomUUID() });
  const lines = draft.lines.map((line) => ({ ...line, ...lineAmounts(line, PRICING), invoiceId: id }));
  for (const line of lines) insertLine(db, line);
  const [jobIds, amounts] = [jobIdsIn(lines), sumOf(lines)];
  const dates = { date, taxPoint: date, dueDate: addDays(date, BILLING.paymentTermsDays) };
  invoiceKind.update(db, id, { number, ...dates, ...amounts, parties: partiesOf(db, draft, jobIds) });
  for (const jobId of jobIds) workReportKind.update(db, jobId, { invoiceNumber: number });
  return { id, date, customerId, accountId, totalPence: amounts.totalPence };
}

export type Offer = Pick<QuoteFields, 'customerId' | 'accountId' | 'typeOfWork' | 'summary' | 'lines'> &
  Partial<QuoteFields>;

/** Gives the id of a quote that has been sent. `since` has its number and any answer. */
export function sendRoutinely(then: Write, offer: Offer, since: Partial<QuoteRow>): number {
  const draft = quoteKind.insert(then.db, { ...PRICING, ...offer, uid: randomUUID() });
  const terms = termsOf(then, draft);
  const amounts = sumOf(offer.lines.map((line) => lineAmounts(line, PRICING)));
  const sent = {
    state: 'sent',
    sentOn: then.today,
    validUntil: terms.validUntil,
  };
  quoteKind.update(then.db, draft.id, { ...sent, ...amounts, terms, ...since });
  return draft.id;
}

type Receipt = Pick<PaymentFields, 'method' | 'date'> & {
  note?: string;
  doorstepUid?: DoorstepPayment['uid'];
};

/** One payment that clears these invoices, which have one payer. */
export function payRoutinely({ db }: Write, paid: [Issued, ...Issued[]], receipt: Receipt): void {
  const amountPence = paid.reduce((sum, { totalPence }) => sum + totalPence, 0);
  const entry = { ...receipt, ...payerOf(paid[0]), amountPence, uid: randomUUID() };
  const { id: paymentId } = paymentKind.insert(db, { ...entry, kind: 'payment' });
  for (const { id, totalPence } of paid)
    insertAllocation(db, { paymentId, invoiceId: id, amountPence: totalPence, displacedPence: 0 });
}
