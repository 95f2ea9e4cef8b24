import type { ListedDocument } from '@pilotlight/sync-protocol/records/document';
import { documentRest } from '@pilotlight/sync-protocol/wire/documents';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export function useCustomerDocuments(customerId: number): OfficeQuery<ListedDocument[]> {
  return useOfficeQuery(withParams('/api/jobsheets', { customer_id: customerId }), ([rows]: [unknown[]]) =>
    rows.map((row) => documentRest.read(row)),
  );
}
