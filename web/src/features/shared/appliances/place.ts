import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import type { HeldReport } from '../../../data/jobs.ts';

/** Where appliances are being worked on: a job, or for the office just the customer. */
export interface Place {
  pack: CustomerPack;
  report?: HeldReport;
}

/** The address parameter that holds an appliance's uid, or this value for a new one. */
export const APPLIANCE_PANEL = 'appliance';
export const NEW_APPLIANCE = 'new';
