import { pickFields } from '@pilotlight/sync-protocol/records/described';
import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment } from '@pilotlight/sync-protocol/records/payment';
import { quoteFields } from '@pilotlight/sync-protocol/records/quote';
import { numberAfter } from '@pilotlight/sync-protocol/rules/number-series';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../../test/scratch-folder.ts';
import { issueCreditNote } from '../../../features/invoices/credit-notes.ts';
import { createDraft } from '../../../features/invoices/drafts.ts';
import { issueInvoice } from '../../../features/invoices/issue.ts';
import { nextNumber } from '../../../features/invoices/numbers.ts';
import { readInvoice } from '../../../features/invoices/read.ts';
import {
  recordPayment,
  recordRefund,
  reversePayment,
  writeOff,
} from '../../../features/payments/commands.ts';
import { readPayment } from '../../../features/payments/queries.ts';
import { acceptQuote, declineQuote } from '../../../features/quotes/answers.ts';
import { createQuote } from '../../../features/quotes/drafts.ts';
import type { QuoteRow } from '../../../features/quotes/queries.ts';
import { sendQuote } from '../../../features/quotes/send.ts';
import { SYSTEM_ACTOR } from '../../../platform/access.ts';
import { quoteKind } from '../../../store/quote-records.ts';
import { runCommand } from '../../../store/write.ts';
import type { Write } from '../../../store/write.ts';
import { fillDemoFolder } from '../../folder.ts';
import { openDemoStore } from '../../open.ts';

const clock = () => Date.parse('2026-07-01T07:00Z');

function column({ db }: Pick<Write, 'db'>, query: string) {
  return db.$client.prepare(query).pluck().all() as any[];
}

/** Issues and credits a twin of an invoice through the commands, on the same days. */
function issueTwin(write: Write, invoice: Invoice) {
  const { customerId, accountId, lines } = invoice;
  const then = { ...write, today: invoice.date! };
  const id = createDraft(then, {
    customerId,
    accountId,
    invoiceAgain: true,
    lines: lines.map((line) => ({ ...line, id: undefined })),
  });
  issueInvoice(then, id);
  const twinLines = readInvoice(then, id).lines;
  for (const { date, reason, lines: credits } of invoice.creditNotes) {
    const asks = credits.map(({ invoiceLineId, quantity, totalPence }) => ({
      id: twinLines[lines.findIndex((line) => line.id === invoiceLineId)]!.id,
      ...(quantity > 0 ? { quantity } : { amountPence: totalPence }),
    }));
    issueCreditNote({ ...write, today: date }, id, { reason, lines: asks });
  }
  return id;
}

function enterTwin(write: Write, payment: Payment, ids: number[]) {
  const fields = { ...payment, method: payment.method ?? undefined };
  const twin =
    payment.kind === 'payment'
      ? recordPayment(write, ids, fields)
      : (payment.kind === 'refund' ? recordRefund : writeOff)(write, ids[0]!, fields);
  if (payment.reversedOn)
    reversePayment({ ...write, today: payment.reversedOn }, twin.id, payment.reversalReason);
}

function quoteTwin(write: Write, quote: QuoteRow) {
  const then = { ...write, today: quote.sentOn! };
  const id = createQuote(then, pickFields(quoteFields, quote));
  sendQuote(then, id);
  if (quote.acceptedOn) acceptQuote(write, id, quote);
  if (quote.declinedOn) declineQuote({ ...write, today: quote.declinedOn }, id, quote.declineReason);
  return quoteKind.get(write.db, id);
}

/** All of a record but what tells it from its twin. */
function withoutNames(record: object) {
  const own = /^(?:id|uid|number|invoiceId|invoiceLineId|invoiceAgain|version|doorstepUid|chasedOn)$/;
  return JSON.parse(JSON.stringify(record, (key, value) => (own.test(key) ? undefined : value)));
}

function substance(write: Write, id: number) {
  const open = column(write, `select due_date || balance_pence from open_balances where invoice_id = ${id}`);
  return withoutNames({ ...readInvoice(write, id), open });
}

test("the demo's books are numbered in date order, and are what the commands would have made", async () => {
  const dataDir = scratchFolder();
  await fillDemoFolder(dataDir, { customers: 60, jobs: 400, engineers: 1, clock });
  const store = await openDemoStore({ dataDir, clock });
  onTestFinished(() => store.close());

  const numbers = column(store, 'select number from invoices where number not null order by date, id');
  const typed = column(
    store,
    `select max(invoice_number) from work_reports where invoice_number < '${numbers[0]}'`,
  );
  expect([...numbers, nextNumber(store.db, 'invoice')]).toEqual([...typed, ...numbers].map(numberAfter));
  const quoted = column(store, 'select number from quotes where number not null order by sent_on, number');
  expect([...quoted, nextNumber(store.db, 'quote')]).toEqual(['Q-0000', ...quoted].map(numberAfter));
  const misnumbered = `select job.id from work_reports job join invoice_lines on work_report_id = job.id
    join invoices on invoices.id = invoice_id where not is_deposit and invoice_number <> ifnull(number, '')
    and invoice_id not in (select invoice_id from credit_notes)`;
  expect(column(store, misnumbered)).toEqual([]);

  runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => {
    // A deposit, and the invoice that takes it off, were made by the commands.
    const deposited = `select invoice_id from invoice_lines where work_report_id in (
      select work_report_id from quotes where deposit_pence > 0)`;
    const ids = column(store, `select id from invoices where number not null and id not in (${deposited})`);
    const payments = column(
      store,
      `select distinct payment_id from allocations where invoice_id not in (${deposited}) order by 1`,
    ).map((id) => readPayment(store.db, id));
    expect(new Set(payments.map(({ kind }) => kind))).toEqual(new Set(['payment', 'refund', 'write-off']));
    const originals = ids.map((id) => substance(write, id));
    const twins = new Map(ids.map((id) => [id, issueTwin(write, readInvoice(write, id))]));
    for (const payment of payments)
      enterTwin(
        write,
        payment,
        payment.allocations.map(({ invoiceId }) => twins.get(invoiceId)!),
      );
    expect([...twins.values()].map((id) => substance(write, id))).toEqual(originals);

    const quotes = column(
      store,
      'select id from quotes where version = 1 and number not null order by sent_on, id',
    );
    for (const quote of quotes.map((id) => quoteKind.get(store.db, id)))
      expect(withoutNames({ ...quoteTwin(write, quote), workReportId: quote.workReportId })).toEqual(
        withoutNames(quote),
      );
    expect(quotes.length).toBeGreaterThan(5);
  });
});
