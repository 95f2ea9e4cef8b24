import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { invoiceRest } from '@pilotlight/sync-protocol/wire/invoices';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, count, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { invoiceLines, invoices } from '../../store/tables/invoices.ts';
import { openBalances } from '../../store/tables/payments.ts';
import type { Slice } from '../paging.ts';
import { readInvoice } from './read.ts';

export const LIST_STATES = ['draft', 'unpaid', 'overdue', 'overpaid'] as const;

export interface InvoiceQuery {
  today: Day;
  slice: Slice;
  /** Unpaid takes in overdue. */
  status?: (typeof LIST_STATES)[number];
  customerId?: number;
  accountId?: number;
  workReportId?: number;
  sortDesc: boolean;
}

export function invoicePage(db: Db, query: InvoiceQuery): [Rest<Invoice>[], number] {
  const { today, slice, status, customerId, accountId, workReportId } = query;
  const { balancePence, dueDate, invoiceId } = openBalances;
  const owing = {
    unpaid: sql`${balancePence} > 0`,
    overdue: sql`${balancePence} > 0 and ${dueDate} < ${today}`,
    overpaid: sql`${balancePence} < 0`,
  };
  const onJob = db.select({ id: invoiceLines.invoiceId }).from(invoiceLines);
  const matches = and(
    status === 'draft'
      ? isNull(invoices.number)
      : status && inArray(invoices.id, db.select({ invoiceId }).from(openBalances).where(owing[status])),
    customerId === undefined ? undefined : eq(invoices.customerId, customerId),
    accountId === undefined ? undefined : eq(invoices.accountId, accountId),
    workReportId === undefined
      ? undefined
      : inArray(invoices.id, onJob.where(eq(invoiceLines.workReportId, workReportId))),
  );
  const total = db.select({ total: count() }).from(invoices).where(matches).get()?.total ?? 0;
  const order = query.sortDesc ? desc(invoices.id) : invoices.id;
  const ids = db.select({ id: invoices.id }).from(invoices).where(matches).orderBy(order);
  const page = ids.limit(slice.limit).offset(slice.offset).all();
  return [page.map(({ id }) => invoiceRest.write(readInvoice({ db, today }, id))), total];
}
