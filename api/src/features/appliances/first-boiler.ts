import { randomUUID } from 'node:crypto';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { applianceKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';

/** It has no history of its own, which would slow a large import: the customer's entry covers it. */
export function startWithBoiler({ db }: Write, { id, serialNumber, boilerInstallDate }: Customer): void {
  if (!serialNumber) return;
  applianceKind.insert(db, {
    uid: randomUUID(),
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
  const boilers = appliances.filter(({ type, removed }) => type === 'Boiler' && !removed);
  const known = boilers.find((boiler) => boiler.serialNumber === before.serialNumber);
  if (known) updateRow(write, applianceKind, known, { serialNumber });
  else if (boilers.length === 0) startWithBoiler(write, customer);
}
