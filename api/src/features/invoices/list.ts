import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import { invoiceRest } from '@pilotlight/sync-protocol/wire/invoices';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { asc, count, desc } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Db } from '../../store/database.ts';
import { openBalances } from '../../store/tables/payments.ts';
import { pageOfIds } from '../lists/list-query.ts';
import type { ListRequest } from '../lists/parameters.ts';
import { invoiceList, isOpenAs } from './list-columns.ts';
import { readInvoice } from './read.ts';

const OPEN_SORTS: Record<string, SQLiteColumn> = {
  id: openBalances.invoiceId,
  dueDate: openBalances.dueDate,
  balance: openBalances.balancePence,
};

/** The page and the total from `open_balances` alone, when it holds all that was asked about. */
function openPage(db: Db, { query, slice }: ListRequest): [number[], number] | undefined {
  const { status, ...others } = query.filters;
  const [isOpen, sortKey] = [isOpenAs(status, query.today), OPEN_SORTS[query.sortBy ?? 'id']];
  if (!isOpen || !sortKey || Object.values(others).some(Boolean)) return undefined;
  const page = db
    .select({ id: openBalances.invoiceId })
    .from(openBalances)
    .where(isOpen)
    .orderBy(query.sortDesc ? desc(sortKey) : asc(sortKey), openBalances.invoiceId)
    .limit(slice.limit)
    .offset(slice.offset)
    .all();
  const counted = db.select({ total: count() }).from(openBalances).where(isOpen).get();
  return [page.map(({ id }) => id), counted?.total ?? 0];
}

export function invoicePage(db: Db, request: ListRequest): [Rest<Invoice>[], number] {
  const { query, slice } = request;
  const [ids, total] = openPage(db, request) ?? pageOfIds(db, invoiceList(db), query, slice);
  return [ids.map((id) => invoiceRest.write(readInvoice({ db, today: query.today }, id))), total];
}
