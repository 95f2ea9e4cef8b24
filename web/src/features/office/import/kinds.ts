import type { ImportKind } from '@pilotlight/sync-protocol/wire/import';
import { screens } from '@pilotlight/sync-protocol/wire/screens';

export const KINDS: Record<ImportKind, { label: string; one: string; advice: string; page: string }> = {
  customers: {
    label: 'Customers',
    one: 'customer',
    advice:
      'Only a last name or company name is needed. Include the ids from your old system, if it had any.',
    page: screens.customers(),
  },
  jobs: {
    label: 'Jobs',
    one: 'job',
    advice:
      "Import customers first. Each row needs the customer's id, or their name and address. " +
      "An engineer's full name assigns the job, once they are a user here.",
    page: screens.jobs(),
  },
  inventory: {
    label: 'Inventory',
    one: 'part',
    advice: "Only the part's name is needed. A part that is already here is matched by its number or name.",
    page: screens.inventory(),
  },
};
