import type { Role } from '@pilotlight/sync-protocol/rules/access';
import { formOf } from '../../api/test/caller.ts';
import { TODAY } from '../../api/test/open-firm.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** In every value that no engineer may be sent. */
export const OFFICE_MARK = 'office-eyes-only';

export const ROLE_SETS: Role[][] = [['engineer'], ['admin', 'engineer'], ['admin'], ['nonengineer']];

/** Invented people who use phones. The office is a fourth, who uses REST. */
export const STAFF: { name: string; roles: Role[] }[] = [
  { name: 'Erin Evans', roles: ['engineer'] },
  { name: 'Femi Falade', roles: ['engineer'] },
  { name: 'Gwen Griffiths', roles: ['admin', 'engineer'] },
];

export interface Person {
  id: number;
  subject: string;
  roles: Role[];
}

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function customerFields(lastName: string) {
  return {
    lastName,
    address: '1 Mill Lane',
    serviceCarePayFreq: 'Monthly',
    serviceCarePayDay: 9,
    serviceCarePayment: 14.5,
    goCardless: 1,
  };
}

/** What every run starts from: jobs that are shared, about to leave a phone, and about to reach one. */
export async function fillFirm({ admin, addCustomer, addJob }: TestFirm, staff: Person[]): Promise<void> {
  const [erin, femi, gwen] = staff.map((person) => person.id);
  await admin.put('/api/settings', {
    name: 'Calder Heating',
    address: '4 Foundry Yard',
    bankAccountName: OFFICE_MARK,
  });
  const bookings = [
    { lastName: 'Appleyard', inDays: 0, crew: [erin, femi] },
    { lastName: 'Bhatt', inDays: 1, crew: [erin, gwen] },
    { lastName: 'Crowther', inDays: -7, crew: [femi] },
    { lastName: 'Dlamini', inDays: 15, crew: [erin] },
  ];
  for (const { lastName, inDays, crew } of bookings) {
    const date = dayAfter(TODAY, inDays);
    const { id: customer_id } = await addCustomer({
      ...customerFields(lastName),
      // Three have the same boiler, as duplicates would. Each agent has two homes.
      serialNumber: `SN ${Math.max(inDays, 1)}`,
      landlordName: inDays > 0 ? 'Northgate Lettings' : 'Southgate Lettings',
    });
    const job = await addJob({ customer_id, typeOfWork: 'Service', dateWorkCarriedOut: date });
    for (const appuser_id of crew) await admin.create('/api/appUsers', { item_id: job.id, appuser_id });
    await admin.create('/api/reminder', { customer_id, date, reminder: `${OFFICE_MARK} ${lastName}` });
  }
  // A second job keeps its customer on a phone when the first is moved or deleted.
  await addJob({ customer_id: 1, typeOfWork: 'Repair', appuser_id: femi });
  await admin.create(
    '/api/CustomerFiles?customer_id=2',
    formOf({ image: new File(['Key safe'], 'notes.txt') }),
  );
  for (const part of ['Fan', 'Pump']) await admin.create('/api/inventory', { part, price: 80, stock: 5 });
  await admin.create('/api/holidayEvents', { appuser_id: gwen, dateStart: '2026-09-07', kind: 'training' });
}
