import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { updateCustomer } from '../../features/customers/commands.ts';
import type { Db } from '../../store/database.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { seededDice } from './dice.ts';

const KIRKBY = {
  name: 'Kirkby Lettings',
  address: '14 Fellmongers Row\nShrewsbury\nSY1 1KL',
  phone: '01632 960410',
  email: 'repairs@kirkby.example.com',
  orders: 'KL-',
};

export const TEMESIDE = {
  name: 'Temeside Property Management',
  address: 'Unit 3, Maltings Yard\nShrewsbury\nSY2 6TP',
  phone: '01632 960722',
  email: 'maintenance@temeside.example.com',
  orders: 'WO/',
};

export const AGENTS = [KIRKBY, TEMESIDE];

/** Or in a very large firm they would have many thousands of homes. */
export const LAST_AGENTS_HOME = 5000;

/** For a let home that one of the two agents manages. Kirkby's checks mostly fall due together, ready to be booked. */
export function inventAgent(id: number, today: Day): Partial<CustomerFields> {
  const dice = seededDice(`agent ${id}`);
  if (id > LAST_AGENTS_HOME || dice.chance(0.3)) return {};
  if (dice.chance(0.3)) return asLandlord(TEMESIDE);
  return {
    ...asLandlord(KIRKBY),
    ...(dice.chance(0.85) && { gasCheckDue: addDays(today, dice.between(-4, 55)) }),
  };
}

export function managedBy(db: Db, agent: { name: string }): SQL {
  return inArray(
    customers.accountId,
    db.select({ id: accounts.id }).from(accounts).where(eq(accounts.name, agent.name)),
  );
}

export function addOrderNumbers({ db }: Write): void {
  for (const agent of AGENTS) {
    const homes = db.select({ id: customers.id }).from(customers).where(managedBy(db, agent));
    db.update(workReports)
      .set({ orderNumber: sql`${agent.orders} || (4000 + ${workReports.id})` })
      .where(inArray(workReports.customerId, homes))
      .run();
  }
}

/** One of Kirkby's homes has their name spelt another way, so that there are two accounts to merge. */
export function addNearTwin(write: Write): void {
  const isKirkbys = and(managedBy(write.db, KIRKBY), eq(customers.currentCustomer, true));
  const [last, another] = write.db
    .select()
    .from(customers)
    .where(isKirkbys)
    .orderBy(desc(customers.id))
    .limit(2)
    .all();
  if (last && another)
    updateCustomer(write, last.id, { landlordName: 'Kirkby Lettings Ltd', landlordEmail: '' });
}
