import type { Invoice } from '@pilotlight/sync-protocol/records/invoice';
import {
  BOOK_PATHS,
  firmsDebtRest,
  listedPaymentRest,
  payersDebtRest,
  xeroFilesSchema,
} from '@pilotlight/sync-protocol/wire/books';
import type {
  BookName,
  FirmsDebt,
  ListedPayment,
  PayersDebt,
  XeroFile,
  XeroFiles,
} from '@pilotlight/sync-protocol/wire/books';
import { jobToInvoiceRest } from '@pilotlight/sync-protocol/wire/follow-up';
import type { JobToInvoice } from '@pilotlight/sync-protocol/wire/follow-up';
import { invoiceRest } from '@pilotlight/sync-protocol/wire/invoices';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { officeDownload, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

const PAGE_SIZE = 50;

export interface RowPage<Row> {
  rows: Row[];
  total: number;
  pages: number;
}

/** `page` counts from 1, as the address does. */
export function usePage<Row>(
  path: string,
  { page, ...params }: Params & { page: number },
  read: (row: unknown) => Row,
): OfficeQuery<RowPage<Row>> {
  return useOfficeQuery(
    withParams(path, { ...params, size: PAGE_SIZE, page: page - 1 }),
    ([rows, total]: [unknown[], number]) => ({
      rows: rows.map(read),
      total,
      pages: Math.ceil(total / PAGE_SIZE),
    }),
    { keepPrevious: true },
  );
}

export function useInvoicePage(filters: Params, page: number): OfficeQuery<RowPage<Invoice>> {
  return usePage('/api/invoices', { ...filters, pag: true, page }, (row) => invoiceRest.read(row));
}

export function usePaymentPage(filters: Params, page: number): OfficeQuery<RowPage<ListedPayment>> {
  return usePage('/api/payments', { ...filters, pag: true, page }, (row) => listedPaymentRest.read(row));
}

export function useJobPage(
  list: 'toInvoice' | 'notCharged',
  filters: Params,
  page: number,
): OfficeQuery<RowPage<JobToInvoice>> {
  return usePage(`/api/followUp/${list}`, { ...filters, page }, (row) => jobToInvoiceRest.read(row));
}

export function useDebtorPage(page: number): OfficeQuery<RowPage<PayersDebt>> {
  return usePage('/api/debtByAge/payers', { pag: true, page }, (row) => payersDebtRest.read(row));
}

export function useFirmsDebt(): OfficeQuery<FirmsDebt> {
  return useOfficeQuery('/api/debtByAge', (reply) => firmsDebtRest.read(reply));
}

export function useDraftCount(): number | undefined {
  return useOfficeQuery(
    '/api/invoices?status=draft&pag=true&size=10',
    ([, total]: [unknown, number]) => total,
  ).data;
}

export function downloadBook(name: BookName, filters: Params): Promise<Blob> {
  return officeDownload(withParams(BOOK_PATHS[name], filters));
}

/** It is not live, or marking one file would take it off the screen and renumber the rest. */
export function useXeroFiles(asked: Params): OfficeQuery<XeroFiles> {
  return useOfficeQuery(withParams('/api/xeroFiles', asked), (reply) => xeroFilesSchema.parse(reply), {
    once: true,
  });
}

export function downloadXeroFile({ papers }: XeroFile): Promise<Blob> {
  return officeDownload('/api/xeroFiles/download', { papers });
}

export async function markExported({ papers }: XeroFile, exported: boolean): Promise<void> {
  await officeWrite('PUT', '/api/xeroExports', { papers, exported });
}
