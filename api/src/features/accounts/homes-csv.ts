import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { CERTIFICATE_LABELS } from '@pilotlight/sync-protocol/wire/homes';
import type { Home } from '@pilotlight/sync-protocol/wire/homes';
import type { Db } from '../../store/database.ts';
import { cell, csvLines } from '../lists/csv-cells.ts';
import { homeRows } from './homes-queries.ts';

const bookedFor =
  (kind: DueKind) =>
  ({ booked }: Home): string =>
    cell.day(booked.find(({ covers }) => covers.includes(kind))?.day ?? null);

const COLUMNS: Record<string, (home: Home) => string> = {
  'Customer ID': (home) => cell.number(home.customerId),
  Address: (home) => cell.text(home.address),
  Postcode: (home) => cell.text(home.postcode),
  Tenant: (home) => cell.text(fullName(home)),
  Phone: (home) => cell.text(home.phone),
  'Current Customer': (home) => cell.flag(home.currentCustomer),
  'Gas Check Due': (home) => cell.day(home.gasCheckDue),
  'Gas Check Booked For': bookedFor('gas-safety'),
  'Boiler Service Booked For': bookedFor('boiler-service'),
  'Fire Service Booked For': bookedFor('fire-service'),
  Certificate: (home) => CERTIFICATE_LABELS[home.certificateState],
  'Certificate Number': ({ certificate }) => cell.text(certificate?.number ?? ''),
  'Certificate Date': ({ certificate }) => cell.day(certificate?.date ?? null),
};

export const HOME_CSV_TITLES = Object.keys(COLUMNS).map((title) => ({ title }));

export function homeCsvRows(db: Db, { ids, today }: { ids: number[]; today: Day }): string {
  const writers = Object.values(COLUMNS);
  return csvLines(homeRows(db, ids, today).map((home) => writers.map((write) => write(home))));
}
