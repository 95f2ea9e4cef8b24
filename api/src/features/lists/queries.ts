import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { accountRest } from '@pilotlight/sync-protocol/wire/accounts';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { customerRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { customerSummaryRest } from '@pilotlight/sync-protocol/wire/lookups';
import type { CustomerSummary } from '@pilotlight/sync-protocol/wire/lookups';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import type { Db } from '../../store/database.ts';
import { accountKind } from '../../store/records.ts';
import { listedAccount } from '../accounts/queries.ts';
import { accountList } from './account-columns.ts';
import { csvRows } from './csv-cells.ts';
import { CUSTOMER_CSV_COLUMNS, REPORT_CSV_COLUMNS } from './csv-columns.ts';
import { CUSTOMER_LIST } from './customer-columns.ts';
import { countMatches, matchingIds, pageOfIds } from './list-query.ts';
import type { ListQuery } from './list-query.ts';
import type { ListRequest } from './parameters.ts';
import { REPORT_LIST } from './report-columns.ts';
import { customerRows, reportRows } from './rows.ts';

export const LISTS = { customers: CUSTOMER_LIST, reports: REPORT_LIST };
export type ListName = keyof typeof LISTS;

export function customerPage(
  db: Db,
  { query, slice, simple }: ListRequest,
): [Rest<Customer | CustomerSummary>[], number] {
  const [ids, total] = pageOfIds(db, CUSTOMER_LIST, query, slice);
  const rows = customerRows(db, ids);
  return [rows.map((row) => (simple ? customerSummaryRest.write(row) : customerRest.write(row))), total];
}

export function reportPage(db: Db, { query, slice }: ListRequest): [Rest<ListedReport>[], number] {
  const [ids, total] = pageOfIds(db, REPORT_LIST, query, slice);
  return [reportRows(db, ids).map((row) => listedReportRest.write(row)), total];
}

export function accountPage(db: Db, { query, slice }: ListRequest): [Rest<ListedAccount>[], number] {
  const [ids, total] = pageOfIds(db, accountList(db), query, slice);
  return [ids.map((id) => accountRest.write(listedAccount(db, accountKind.get(db, id)))), total];
}

export function countRows(
  db: Db,
  { list, filters = {}, today }: { list: ListName; filters?: ListQuery['filters']; today: Day },
): number {
  return countMatches(db, LISTS[list], { filters, today, paged: false });
}

export function exportIds(db: Db, { list, query }: { list: ListName; query: ListQuery }): Float64Array {
  return Float64Array.from(matchingIds(db, LISTS[list], query));
}

export function exportRows(
  db: Db,
  { list, ids, today }: { list: ListName; ids: number[]; today: Day },
): string {
  return list === 'customers'
    ? csvRows(CUSTOMER_CSV_COLUMNS, customerRows(db, ids), today)
    : csvRows(REPORT_CSV_COLUMNS, reportRows(db, ids), today);
}
