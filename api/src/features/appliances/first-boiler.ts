import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { appliancesFor } from '@pilotlight/sync-protocol/rules/covers';
import { applianceKind, customerKind } from '../../store/records.ts';
import { insertWithoutHistory, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';

/** It has no history of its own, which would slow a large import: the customer's entry covers it. */
export function startWithBoiler(write: Write, { id, serialNumber, boilerInstallDate }: Customer): void {
  if (!serialNumber) return;
  insertWithoutHistory(write, applianceKind, {
    customerId: id,
    serialNumber,
    installDate: boilerInstallDate,
  });
}

/** A new serial number on the customer gives them a boiler, or corrects the one that had the old number. */
export function followSerialNumber(write: Write, before: Customer, customer: Customer): void {
  const { serialNumber } = customer;
  if (!serialNumber || serialNumber === before.serialNumber) return;
  const appliances = applianceKind.of(write.db, [customer.id]);
  if (appliances.some((appliance) => appliance.serialNumber === serialNumber)) return;
  const boilers = appliancesFor('boiler-service', appliances);
  const known = boilers.find((boiler) => boiler.serialNumber === before.serialNumber);
  if (known) updateRow(write, applianceKind, known, { serialNumber });
  else if (boilers.length === 0) startWithBoiler(write, customer);
}

/** The other way round: the customer's serial number follows its boiler's, and passes on when that is taken out. */
export function followBoilers(write: Write, customerId: number, edited?: Appliance): void {
  const customer = customerKind.get(write.db, customerId);
  const appliances = applianceKind.of(write.db, [customerId]);
  const boilers = appliancesFor('boiler-service', appliances);
  const isTheirs = (each?: Appliance): boolean => each?.serialNumber === customer.serialNumber;
  const wasOnRecord = !customer.serialNumber || [...appliances, edited].some(isTheirs);
  if (!wasOnRecord || (customer.serialNumber && boilers.some(isTheirs))) return;
  const corrected = boilers.find(({ id }) => id === edited?.id && isTheirs(edited));
  const boiler = corrected ?? boilers.at(-1);
  if (boiler) updateRow(write, customerKind, customer, { serialNumber: boiler.serialNumber });
}
