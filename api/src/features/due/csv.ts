import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import { dueContact } from '@pilotlight/sync-protocol/wire/due';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import type { Db } from '../../store/database.ts';
import { cell, csvLines } from '../lists/csv-cells.ts';
import { dueItems } from './queries.ts';
import type { DueKey } from './queries.ts';

function postalAddress(item: DueItem): string {
  if (dueContact(item).isLandlord) return item.landlordAddress;
  return [item.address, item.postcode].filter(Boolean).join('\n');
}

/** The "Send To" columns already hold the landlord for a gas check, so one template serves every row. */
const COLUMNS: Record<string, (item: DueItem) => string> = {
  'Customer ID': (item) => cell.number(item.customerId),
  Work: (item) => DUE_KIND_LABELS[item.kind],
  'Due Date': (item) => cell.day(item.dueDate),
  'Send To Name': (item) => cell.text(dueContact(item).name),
  'Send To Address': (item) => cell.text(postalAddress(item)),
  'Send To Email': (item) => cell.text(dueContact(item).email),
  'Send To Phone': (item) => cell.text(dueContact(item).phone),
  Customer: (item) => cell.text(fullName(item)),
  Title: (item) => cell.text(item.title),
  'First Name': (item) => cell.text(item.firstName),
  'Last Name / Company Name': (item) => cell.text(item.lastName),
  Address: (item) => cell.text(item.address),
  Postcode: (item) => cell.text(item.postcode),
  'Service Care': (item) => cell.flag(item.serviceCare),
  'Service Care Level': (item) => cell.text(item.serviceCareLevel),
  'Booked For': (item) => cell.day(item.bookedFor),
  Appliance: (item) => cell.text(item.applianceName),
  'No Reminders': (item) => cell.flag(item.noReminders),
  'Reminded On': (item) => cell.day(item.remindedOn),
};

export const DUE_CSV_TITLES = Object.keys(COLUMNS).map((title) => ({ title }));

export function dueCsvRows(db: Db, { keys, today }: { keys: DueKey[]; today: Day }): string {
  const writers = Object.values(COLUMNS);
  return csvLines(dueItems(db, { keys, today }).map((item) => writers.map((write) => write(item))));
}
