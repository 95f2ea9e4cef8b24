import type { Customer, CustomerEdit } from '@pilotlight/sync-protocol/records/customer';
import { customerRest } from '@pilotlight/sync-protocol/wire/listed';
import { customerSummaryRest } from '@pilotlight/sync-protocol/wire/lookups';
import type { CustomerSummary, SimilarCustomer } from '@pilotlight/sync-protocol/wire/lookups';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery, useScrollingList } from './office.ts';
import type { OfficeQuery, ScrollingList } from './office.ts';

export const readCustomer = (reply: unknown): Customer => customerRest.read(reply);

type Edit = Partial<CustomerEdit & Customer>;

const bodyOf = (edit: Edit): object => ({ ...customerRest.write(edit), changeAccount: edit.changeAccount });

export function useCustomer(id: number | null): OfficeQuery<Customer> {
  return useOfficeQuery(`/api/customer/${id}`, readCustomer, { enabled: id !== null });
}

export async function addCustomer(
  fields: Partial<CustomerEdit>,
  options: { idempotencyKey: string },
): Promise<Customer> {
  return readCustomer(await officeWrite('POST', '/api/customer/', bodyOf(fields), options));
}

export async function updateCustomer(id: number, changes: Edit): Promise<Customer> {
  return readCustomer(await officeWrite('PUT', `/api/customer/${id}`, bodyOf(changes)));
}

export async function deleteCustomer(id: number): Promise<void> {
  await officeWrite('DELETE', `/api/customer/${id}`);
}

export function useCustomerChoices(typed: string): ScrollingList<CustomerSummary> {
  const params = { simple: true, nameOrSearch: typed, bestFirst: true, sortBy: 'lastName' };
  return useScrollingList('/api/customer/', params, (row) => customerSummaryRest.read(row));
}

export function useSimilarCustomers(
  like: Pick<Customer, 'phone' | 'address' | 'postcode'> & { except?: number },
): SimilarCustomer[] {
  const enabled = like.phone !== '' || like.address !== '';
  const path = withParams('/api/customer/similar', { ...like });
  const { data } = useOfficeQuery(path, (reply: SimilarCustomer[]) => reply, { enabled, keepPrevious: true });
  return (enabled && data) || [];
}
