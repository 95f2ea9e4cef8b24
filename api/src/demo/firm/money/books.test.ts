import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { Payment } from '@pilotlight/sync-protocol/records/payment';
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
import { SYSTEM_ACTOR } from '../../../platform/access.ts';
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

/** All of an invoice but what tells it from its twin. */
function substance(write: Write, id: number) {
  const own = /^(?:id|uid|number|invoiceId|invoiceLineId|invoiceAgain|version|doorstepUid)$/;
  const open = column(write, `select due_date || balance_pence from open_balances where invoice_id = ${id}`);
  const whole = { ...readInvoice(write, id), open };
  return JSON.parse(JSON.stringify(whole, (key, value) => (own.test(key) ? undefined : value)));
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
  const misnumbered = `select job.id from work_reports job join invoice_lines on work_report_id = job.id
    join invoices on invoices.id = invoice_id where not is_deposit and invoice_number <> ifnull(number, '')
    and invoice_id not in (select invoice_id from credit_notes)`;
  expect(column(store, misnumbered)).toEqual([]);

  runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => {
    const ids = column(store, 'select id from invoices where number not null');
    const payments = column(store, 'select id from payments order by id').map((id) =>
      readPayment(store.db, id),
    );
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
  });
});
