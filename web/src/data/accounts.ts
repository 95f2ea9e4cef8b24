import type { AccountFields } from '@pilotlight/sync-protocol/records/account';
import { accountRest } from '@pilotlight/sync-protocol/wire/accounts';
import type { ListedAccount, ListedTwins } from '@pilotlight/sync-protocol/wire/accounts';
import { officeWrite, useOfficeQuery, useScrollingList } from './office.ts';
import type { OfficeQuery, ScrollingList } from './office.ts';

export const readAccount = (reply: unknown): ListedAccount => accountRest.read(reply);

export const ACCOUNTS = { path: '/api/accounts', readRow: readAccount };

/** For an account that has been merged it gives the survivor, whose id is another. */
export function useAccount(id: number | null): OfficeQuery<ListedAccount> {
  return useOfficeQuery(`/api/accounts/${id}`, readAccount, { enabled: id !== null });
}

export function useAccountChoices(
  typed: string,
  options?: { enabled: boolean },
): ScrollingList<ListedAccount> {
  return useScrollingList('/api/accounts', { quicksearch: typed, sortBy: 'name' }, readAccount, options);
}

export function useTwins(accountId?: number): ScrollingList<ListedTwins> {
  return useScrollingList('/api/accounts/twins', { account_id: accountId }, (row) => row as ListedTwins);
}

export async function addAccount(
  fields: Partial<AccountFields>,
  options: { idempotencyKey: string },
): Promise<ListedAccount> {
  return readAccount(await officeWrite('POST', '/api/accounts', accountRest.write(fields), options));
}

export async function updateAccount(id: number, changes: Partial<ListedAccount>): Promise<ListedAccount> {
  return readAccount(await officeWrite('PUT', `/api/accounts/${id}`, accountRest.write(changes)));
}

export async function deleteAccount(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/accounts/${id}`);
}
