import { DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import { dangerRest, documentRest } from '@pilotlight/sync-protocol/wire/documents';
import type { ListedDanger, OfficeDocument } from '@pilotlight/sync-protocol/wire/documents';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export function useCustomerDocuments(customerId: number): OfficeQuery<OfficeDocument[]> {
  const url = withParams('/api/jobsheets', { customer_id: customerId, kinds: DOCUMENT_KINDS.join() });
  return useOfficeQuery(url, ([rows]: [unknown[]]) => rows.map((row) => documentRest.read(row)));
}

export async function voidDocument(id: number, reason: string): Promise<void> {
  await officeWrite('POST', `/api/documents/${id}/void`, { reason });
}

/** The newest dangers that have no warning notice, and how many there are in all. */
export function useDangers(size: number): OfficeQuery<[ListedDanger[], number]> {
  return useOfficeQuery(
    withParams('/api/documents/dangers', { size }),
    ([rows, total]: [unknown[], number]) => [rows.map((row) => dangerRest.read(row)), total],
    { keepPrevious: true },
  );
}
