import { FOLLOW_UP_LISTS } from '@pilotlight/sync-protocol/wire/follow-up';
import type { FollowUpList, FollowUpRow } from '@pilotlight/sync-protocol/wire/follow-up';
import { installRest, installTicksRest } from '@pilotlight/sync-protocol/wire/installs';
import type { InstallTicks, ListedInstall } from '@pilotlight/sync-protocol/wire/installs';
import { duplicateRest } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import type { Duplicate } from '@pilotlight/sync-protocol/wire/listed-call-outs';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

/** The first `size` rows of what waits for the office. */
export function useFollowUp<List extends FollowUpList>(
  list: List,
  size: number,
): OfficeQuery<{ rows: FollowUpRow<List>[]; total: number }> {
  return useOfficeQuery(
    withParams(`/api/followUp/${list}`, { size }),
    ([rows, total]: [unknown[], number]) => ({
      rows: rows.map((row) => FOLLOW_UP_LISTS[list].read(row) as FollowUpRow<List>),
      total,
    }),
    { keepPrevious: true },
  );
}

export function acknowledgeUse(id: number, takeOff: boolean): Promise<unknown> {
  return officeWrite('POST', `/api/partUses/${id}/acknowledge`, { takeOff });
}

export function markOrdered(id: number): Promise<unknown> {
  return officeWrite('POST', `/api/partOrders/${id}/ordered`, {});
}

export function dismissSetback(workReportId: number): Promise<unknown> {
  return officeWrite('POST', `/api/followUp/toRebook/${workReportId}/dismiss`, {});
}

export function useJobInstalls(workReportId: number): OfficeQuery<ListedInstall[]> {
  return useOfficeQuery(withParams('/api/installs', { item_id: workReportId }), (rows: unknown[]) =>
    rows.map((row) => installRest.read(row)),
  );
}

export function tickInstall(ticks: InstallTicks): Promise<unknown> {
  return officeWrite('POST', '/api/installs/tick', installTicksRest.write(ticks));
}

export function markCallOut(id: number, seen: boolean): Promise<unknown> {
  return officeWrite('PUT', `/api/followUp/callOuts/${id}`, { seen });
}

export function useDuplicates(customerId: number): OfficeQuery<Duplicate[]> {
  return useOfficeQuery(
    withParams('/api/followUp/duplicates', { customer_id: customerId }),
    (rows: unknown[]) => rows.map((row) => duplicateRest.read(row)),
  );
}
