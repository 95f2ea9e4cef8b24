import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { customerRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { useState } from 'react';
import { saveBlob } from '../ui/blob.ts';
import type { TableSource } from '../ui/table/list-table.tsx';
import type { Filters, ListView } from '../ui/table/list-view.ts';
import { officeDownload, useOfficeQuery, useScrollingList } from './office.ts';
import type { ScrollingList } from './office.ts';

export interface OfficeList<Row> {
  path: string;
  csvPath: string;
  fileName: string;
  readRow: (row: unknown) => Row;
}

export const CUSTOMERS: OfficeList<Customer> = {
  path: '/api/customer',
  csvPath: '/api/customerCSV',
  fileName: 'customer.csv',
  readRow: (row) => customerRest.read(row),
};

export const WORK_REPORTS: OfficeList<ListedReport> = {
  path: '/api/items',
  csvPath: '/api/itemCSV',
  fileName: 'work-reports.csv',
  readRow: (row) => listedReportRest.read(row),
};

interface TableOptions {
  /** Filters that the user cannot change. */
  fixed?: Filters;
  paged?: boolean;
}

/** One page of a list. If it cannot be loaded, the last that could be stays on show. */
export function useTableSource<Row>(
  list: OfficeList<Row>,
  view: ListView,
  { fixed, paged = true }: TableOptions = {},
): TableSource<Row> {
  const { filters, sortBy, sortDesc, page, size } = view;
  // `pag` changes what some filters mean, so the download is sent it too.
  const wanted = { pag: paged, ...filters, ...fixed, sortBy, sortDesc };
  const { data, error, isPending, isPlaceholderData, refetch } = useOfficeQuery(
    withParams(list.path, paged ? { ...wanted, size, page } : wanted),
    ([rows, total]: [unknown[], number]) => ({ rows: rows.map(list.readRow), total, view }),
    { keepPrevious: true },
  );
  const [kept, keep] = useState(data);
  if (data && data !== kept) keep(data);
  return {
    shown: data ?? kept,
    loading: isPending || isPlaceholderData,
    error,
    paged,
    refetch,
    download: async () => saveBlob(await officeDownload(withParams(list.csvPath, wanted)), list.fileName),
  };
}

/** A list that loads more as it is scrolled. If a new search fails, the last one's rows stay on show. */
export function useGrowingSource<Row>(
  list: Pick<OfficeList<Row>, 'path' | 'readRow'>,
  { filters, sortBy, sortDesc }: Pick<ListView, 'filters' | 'sortBy' | 'sortDesc'>,
): ScrollingList<Row> {
  const latest = useScrollingList(list.path, { ...filters, sortBy, sortDesc }, list.readRow);
  const { rows, total } = latest;
  const [kept, keep] = useState({ rows, total });
  if (total === undefined) return { ...latest, ...kept };
  const same = rows.length === kept.rows.length && rows.every((row, index) => row === kept.rows[index]);
  if (!same || total !== kept.total) keep({ rows, total });
  return latest;
}
