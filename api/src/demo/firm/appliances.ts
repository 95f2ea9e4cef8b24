import { randomUUID } from 'node:crypto';
import type { ApplianceFields } from '@pilotlight/sync-protocol/records/appliance';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { applianceKind } from '../../store/records.ts';
import { appliances } from '../../store/tables/appliances.ts';
import { customers } from '../../store/tables/customers.ts';
import { boilerOf } from './boilers.ts';
import { seededDice } from './dice.ts';

const FIRE = {
  type: 'Fire',
  make: 'Embleton',
  model: 'Glow 16',
  location: 'Lounge',
  flueType: 'Open flue',
} as const;
const HOB = {
  type: 'Hob',
  make: 'Larkfield',
  model: 'Four 60',
  location: 'Kitchen',
  flueType: 'Flueless',
} as const;

const ANNEXE_BOILER = {
  make: 'Tern',
  model: 'Classic 15 Regular',
  location: 'Annexe',
  flueType: 'Room sealed',
} as const;
const HOMES_TO_AN_ANNEXE = 37;
const LET_HOMES_TO_AN_ELECTRIC_HOB = 2;

/** The boiler that their jobs speak of and now and then a second, a fire for those who have it serviced, and a hob in some rented homes. */
export function addAppliances(db: Db, { id, serialNumber, lastFireService, gasCheckDue }: Customer): void {
  const add = (fields: Partial<ApplianceFields>): unknown =>
    applianceKind.insert(db, { ...fields, uid: randomUUID(), customerId: id });
  const { make, model, location } = boilerOf(id);
  const room = location.replace(/^./, (letter) => letter.toUpperCase());
  if (serialNumber) add({ make, model, serialNumber, location: room, flueType: 'Room sealed' });
  if (serialNumber && id % HOMES_TO_AN_ANNEXE === 0)
    add({ ...ANNEXE_BOILER, serialNumber: `TE15-${seededDice(`annexe ${id}`).digits(6)}` });
  if (lastFireService) add({ ...FIRE, serialNumber: `EM16-${seededDice(`fire ${id}`).digits(6)}` });
  if (gasCheckDue && id % LET_HOMES_TO_AN_ELECTRIC_HOB !== 0) add(HOB);
}

/** Run it once the past jobs have set each customer's install date. */
export function dateInstalledBoilers(db: Db): void {
  db.update(appliances)
    .set({ installDate: customers.boilerInstallDate })
    .from(customers)
    .where(and(eq(customers.id, appliances.customerId), eq(appliances.serialNumber, customers.serialNumber)))
    .run();
}
