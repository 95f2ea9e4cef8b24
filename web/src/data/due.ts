import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import { dueItemRest } from '@pilotlight/sync-protocol/wire/due';
import type { DueItem, DueMonths } from '@pilotlight/sync-protocol/wire/due';
import { applianceRest } from '@pilotlight/sync-protocol/wire/listed';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { officeDownload, officeGet, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export const DUE_PAGE_SIZE = 50;

interface DuePage {
  items: DueItem[];
  total: number;
}

function readPage([rows, total]: [unknown[], number]): DuePage {
  return { items: rows.map((row) => dueItemRest.read(row)), total };
}

/** `filters` are `from`, `to`, `kind`, `booked` and `account_id`. `page` counts from 0. */
export function useDueList(filters: Params, page: number): OfficeQuery<DuePage> {
  const path = withParams('/api/due', { ...filters, pag: true, size: DUE_PAGE_SIZE, page });
  return useOfficeQuery(path, readPage, { keepPrevious: true });
}

export async function firstUnbooked(filters: Params, size: number): Promise<DuePage> {
  const path = withParams('/api/due', { ...filters, booked: 0, pag: true, size });
  return readPage((await officeGet(path)) as [unknown[], number]);
}

/** The due list's rows for one customer, earliest first. */
export function useCustomerDue(customerId: number): OfficeQuery<DueItem[]> {
  return useOfficeQuery(withParams('/api/due', { customer_id: customerId }), ([rows]: [unknown[]]) =>
    rows.map((row) => dueItemRest.read(row)),
  );
}

export function downloadDueList(filters: Params): Promise<Blob> {
  return officeDownload(withParams('/api/dueCSV', filters));
}

export function useDueMonths(): OfficeQuery<DueMonths> {
  return useOfficeQuery('/api/due/months', (months: DueMonths) => months);
}

export function dueTotal(counts: DueMonths['overdue']): number {
  return DUE_KINDS.reduce((sum, kind) => sum + counts[kind], 0);
}

/** None while they load, or until a customer is chosen. */
export function useAppliances(customerId: number): Appliance[] {
  const { data } = useOfficeQuery(
    withParams('/api/appliances', { customer_id: customerId }),
    (rows: unknown[]) => rows.map((row) => applianceRest.read(row)),
    { enabled: customerId > 0 },
  );
  return data ?? [];
}
