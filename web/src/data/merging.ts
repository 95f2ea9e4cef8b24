import type { Account } from '@pilotlight/sync-protocol/records/account';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { accountPreviewRest, customerPreviewRest } from '@pilotlight/sync-protocol/wire/merging';
import type { MergeOutcome, PreviewRest } from '@pilotlight/sync-protocol/wire/merging';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { Failure, officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export interface MergeList<Row> {
  path: string;
  preview: PreviewRest<Row>;
}

export const CUSTOMER_MERGES: MergeList<Customer> = { path: '/api/customer', preview: customerPreviewRest };
export const ACCOUNT_MERGES: MergeList<Account> = { path: '/api/accounts', preview: accountPreviewRest };

export interface MergeIds {
  keptId: number;
  goneId: number;
}

export function useMergePreview<Row>(
  { path, preview }: MergeList<Row>,
  { keptId, goneId }: MergeIds,
  enabled: boolean,
): OfficeQuery<MergeOutcome<Row>> {
  const url = withParams(`${path}/${goneId}/merge`, { into: keptId });
  return useOfficeQuery(url, (reply) => preview.read(reply), { enabled, keepPrevious: true });
}

export async function merge({ path }: { path: string }, { keptId, goneId }: MergeIds): Promise<void> {
  await officeWrite('POST', `${path}/${goneId}/merge`, { into: keptId });
}

/** The survivor, if a request failed because its record has been merged. */
export function survivorIn(error: unknown): number | undefined {
  const survivor = error instanceof Failure ? error.problem?.mergedInto : undefined;
  return typeof survivor === 'number' ? survivor : undefined;
}

/** The older record is usually the fuller, and its number is the one on paper, so the screen starts by keeping it. */
export function keepingOlderCustomer(one: number, other: number): string {
  return screens.mergeCustomer(Math.min(one, other), Math.max(one, other));
}
