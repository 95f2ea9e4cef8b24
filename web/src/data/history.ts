import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export type HistoryOwner =
  | { customerId: number }
  | { workReportId: number }
  | { accountId: number }
  | { settings: true };

export const HISTORY_PAGE_SIZE = 10;

function pathOf(owner: HistoryOwner, page: number): string {
  const slice = { page, size: HISTORY_PAGE_SIZE };
  if ('settings' in owner) return withParams('/api/settings/history', slice);
  if ('accountId' in owner) return withParams('/api/history', { account_id: owner.accountId, ...slice });
  const whose = 'customerId' in owner ? { customer_id: owner.customerId } : { item_id: owner.workReportId };
  return withParams('/api/history', { ...whose, ...slice });
}

/** A page of entries, newest first, and how many there are in all. */
export function useHistory(owner: HistoryOwner, page: number): OfficeQuery<[HistoryEntry[], number]> {
  return useOfficeQuery(pathOf(owner, page), (reply: [HistoryEntry[], number]) => reply, {
    keepPrevious: true,
  });
}
