import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import type { OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import type { HeldReport } from '../../../data/jobs.ts';

/** Where appliances are being worked on: a job, or for the office just the customer. */
export interface Place {
  pack: CustomerPack;
  report?: HeldReport;
}

/** The address parameter that holds an appliance's uid, or this value for a new one. */
export const APPLIANCE_PANEL = 'appliance';
export const NEW_APPLIANCE = 'new';

export function labelOfPlace({ pack: { customer }, report }: Place): OperationLabel {
  return {
    customer: fullName(customer),
    address: oneLineAddress(customer),
    date: report?.dateWorkCarriedOut ?? '',
  };
}
