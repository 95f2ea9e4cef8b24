import type { DraftLine } from '@pilotlight/sync-protocol/records/invoice';
import type { Series } from '@pilotlight/sync-protocol/rules/number-series';
import { and, eq, or, sql } from 'drizzle-orm';
import { BLANKS } from '../../store/anonymous.ts';
import { touch } from '../../store/history.ts';
import { among } from '../../store/lists.ts';
import { creditNoteKind, invoiceKind, paymentKind } from '../../store/money-records.ts';
import { quoteKind } from '../../store/quote-records.ts';
import { doorstepPaymentKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { invoiceLines, printouts } from '../../store/tables/invoices.ts';
import { payments } from '../../store/tables/payments.ts';
import { deleteUpload } from '../../store/uploads.ts';
import type { Write } from '../../store/write.ts';
import { quotesForHome } from '../quotes/queries.ts';
import type { Holdings } from './holdings.ts';

// These go round the row helpers, which would copy each erased value into history.

function eraseDrafts({ db }: Write, { customer, jobIds, money }: Holdings): void {
  for (const { id } of money.discarded) invoiceKind.delete(db, id);
  for (const { id, version, customerId } of money.trimmed) {
    db.delete(invoiceLines)
      .where(and(eq(invoiceLines.invoiceId, id), among(invoiceLines.workReportId, jobIds)))
      .run();
    invoiceKind.update(db, id, {
      version: version + 1,
      customerId: customerId === customer.id ? null : customerId,
    });
  }
}

/** A draft's edits are in the history of its payer at the time, who may be an account or another customer. */
function eraseLinesInHistory({ db }: Write, { customerIds, jobIds, deletedJobIds }: Holdings): void {
  const theirJobs = [...jobIds, ...deletedJobIds];
  const namesThem = or(
    among(sql`${history.changes} ->> '$.customerId.from'`, customerIds),
    sql`exists (select 1 from json_tree(${history.changes}, '$.lines') where key = 'workReportId' and ${among(sql`atom`, theirJobs)})`,
  );
  const withoutTheirs = (lines: unknown): unknown =>
    (lines as DraftLine[] | null)?.filter(({ workReportId }) => !theirJobs.includes(workReportId ?? 0)) ??
    null;
  // One for each partial index.
  for (const action of [sql`${history.action} = 'changed'`, sql`${history.deletedUid} is not null`]) {
    const entries = db
      .select()
      .from(history)
      .where(and(action, eq(history.kind, invoiceKind.name), namesThem))
      .all();
    for (const { id, changes } of entries) {
      const { lines, customerId } = changes;
      if (lines) changes.lines = { from: withoutTheirs(lines.from), to: withoutTheirs(lines.to) };
      const wasTheirs = customerIds.includes(customerId?.from as number);
      db.update(history)
        .set({ changes: wasTheirs ? {} : changes })
        .where(eq(history.id, id))
        .run();
    }
  }
}

function erasePdf(write: Write, series: Series, recordId: number): void {
  const isIts = and(eq(printouts.series, series), eq(printouts.recordId, recordId));
  for (const { path } of write.db.delete(printouts).where(isIts).returning().all()) deleteUpload(write, path);
}

function erasePayment(write: Write, id: number): void {
  const { db } = write;
  // Left behind, it would wait for an invoice all over again.
  const taken = doorstepPaymentKind.findByUid(db, paymentKind.find(db, id)?.doorstepUid ?? '');
  if (taken) {
    touch(write, doorstepPaymentKind.belongs(taken));
    doorstepPaymentKind.delete(db, taken.id);
  }
  paymentKind.delete(db, id);
}

/** A quote is no tax record, so none stays, whoever was to pay. */
function eraseQuotes(write: Write, { customer }: Holdings): void {
  for (const { id } of quotesForHome(write.db, customer.id)) {
    erasePdf(write, 'quote', id);
    quoteKind.delete(write.db, id);
  }
}

/** The database lets an issued invoice go only once the customer is marked as forgotten. */
export function eraseMoney(write: Write, held: Holdings): void {
  const { db } = write;
  eraseQuotes(write, held);
  eraseDrafts(write, held);
  eraseLinesInHistory(write, held);
  db.update(payments)
    .set({ ...BLANKS.get(payments) })
    .where(eq(payments.customerId, held.customer.id))
    .run();
  for (const invoice of held.money.expired) {
    for (const { id } of invoice.payments) erasePayment(write, id);
    for (const { id } of invoice.creditNotes) {
      erasePdf(write, 'credit-note', id);
      creditNoteKind.delete(db, id);
    }
    erasePdf(write, 'invoice', invoice.id);
    invoiceKind.delete(db, invoice.id);
  }
}
