import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { applianceKind } from '../../store/records.ts';
import { APPLIANCE_DATES, CUSTOMER_DATES } from '../../store/tables/date-entries.ts';
import type { Write } from '../../store/write.ts';
import { addEntry, datesInLedger, entriesOfCustomer, openLedger, settleDates } from './ledger.ts';
import { latestOf, tracksBehind } from './replay.ts';

/** Until something has a date apart from the customer's, theirs say it all. That keeps a large import light. */
function needsLedger({ db }: Write, customerId: number): boolean {
  const isDated = (appliance: Appliance): boolean => APPLIANCE_DATES.some((field) => appliance[field]);
  return entriesOfCustomer(db, customerId).length > 0 || applianceKind.of(db, [customerId]).some(isDated);
}

/**
 * A customer's date is the latest of their appliances'. So typing another moves the appliances that had it, and any
 * that would be later than it. One that is further behind stays so.
 */
export function recordCustomerDates(write: Write, before: Customer, customer: Customer): void {
  const customerId = customer.id;
  const changed = CUSTOMER_DATES.filter((field) => customer[field] !== before[field]);
  if (changed.length === 0 || !needsLedger(write, customerId)) return;
  openLedger(write, before);
  const dates = datesInLedger(write.db, customerId);
  for (const field of changed) {
    const day = customer[field];
    const tracks = tracksBehind(dates, field);
    const latest = latestOf(tracks.map((track) => track.day));
    for (const track of tracks.filter((each) => each.day === latest || (each.day ?? '') > (day ?? ''))) {
      addEntry(write, {
        customerId,
        applianceId: track.appliance.id,
        field: track.field,
        day,
        cause: 'carried',
      });
    }
    addEntry(write, { customerId, field, day, cause: 'typed' });
  }
  settleDates(write, customerId);
}

/** The ledger must have been opened before the appliance was changed. */
export function recordApplianceDates(write: Write, before: Appliance, appliance: Appliance): void {
  const { customerId, id: applianceId } = appliance;
  for (const field of APPLIANCE_DATES.filter((name) => appliance[name] !== before[name])) {
    addEntry(write, { customerId, applianceId, field, day: appliance[field], cause: 'typed' });
  }
  settleDates(write, customerId);
}
