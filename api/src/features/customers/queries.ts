import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { asLandlord } from '@pilotlight/sync-protocol/rules/landlord';
import { eq } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { inJsonList } from '../../store/lists.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';

const withIds = prepared((db) =>
  db
    .select({ customer: customers, account: accounts })
    .from(customers)
    .leftJoin(accounts, eq(accounts.id, customers.accountId))
    .where(inJsonList(customers.id, 'ids'))
    .prepare(),
);

export function customersWithIds(db: Db, ids: number[]): Customer[] {
  return withIds(db)
    .all({ ids: JSON.stringify(ids) })
    .map(({ customer, account }) => Object.assign(customer, asLandlord(account)));
}
