import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export type HistoryOwner = { customerId: number } | { workReportId: number };

export const HISTORY_PAGE_SIZE = 10;

/** A page of entries, newest first, and how many there are in all. */
export function useHistory(owner: HistoryOwner, page: number): OfficeQuery<[HistoryEntry[], number]> {
  const whose = 'customerId' in owner ? { customer_id: owner.customerId } : { item_id: owner.workReportId };
  const path = withParams('/api/history', { ...whose, page, size: HISTORY_PAGE_SIZE });
  return useOfficeQuery(path, (reply: [HistoryEntry[], number]) => reply, { keepPrevious: true });
}
