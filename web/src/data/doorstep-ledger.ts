import { placedPaymentRest } from '@pilotlight/sync-protocol/wire/doorstep-payments';
import type { PlacedPayment } from '@pilotlight/sync-protocol/wire/doorstep-payments';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export function usePlacedPayments(workReportId: number): OfficeQuery<PlacedPayment[]> {
  return useOfficeQuery(withParams('/api/doorstepPayments', { item_id: workReportId }), (rows: unknown[]) =>
    rows.map((row) => placedPaymentRest.read(row)),
  );
}

export function reverseDoorstepPayment(id: number): Promise<unknown> {
  return officeWrite('POST', `/api/doorstepPayments/${id}/reverse`, {});
}
