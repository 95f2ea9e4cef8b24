import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { DUE_SOON_DAYS, homeRest } from '@pilotlight/sync-protocol/wire/homes';
import type { Home, HomePicks } from '@pilotlight/sync-protocol/wire/homes';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { customers } from '../../store/tables/customers.ts';
import { jobsDoing, openWork } from '../due/coming-work.ts';
import { dueKeys } from '../due/queries.ts';
import { customersFound } from '../lists/customer-columns.ts';
import { customerRows } from '../lists/rows.ts';
import type { Slice } from '../paging.ts';
import { latestCertificates } from './homes-certificates.ts';

export interface HomesQuery {
  accountId: number;
  search: string;
  today: Day;
}

/** Soonest due first, then those with no date. Former customers, for whom nothing falls due, come last. */
export function homesInOrder(db: Db, { accountId, search }: HomesQuery): number[] {
  const found = customersFound(search);
  return db
    .select({ id: customers.id })
    .from(customers)
    .where(and(eq(customers.accountId, accountId), found && sql`${customers.id} in (${found})`))
    .orderBy(desc(customers.currentCustomer), sql`${customers.gasCheckDue} nulls last`, customers.id)
    .values()
    .flat() as number[];
}

export function homeRows(db: Db, ids: number[], today: Day): Home[] {
  const homes = customerRows(db, ids);
  const open = Map.groupBy(openWork(db, today, new Set(ids)), ({ customerId }) => customerId);
  const certificateOf = latestCertificates(db, ids, today);
  return homes.map((home) => ({
    ...home,
    ...certificateOf(home.id),
    customerId: home.id,
    booked: jobsDoing(open.get(home.id) ?? []),
  }));
}

export function homePage(
  db: Db,
  { query, slice }: { query: HomesQuery; slice: Slice },
): [Rest<Home>[], number] {
  const ids = homesInOrder(db, query);
  const homes = homeRows(db, ids.slice(slice.offset, slice.offset + slice.limit), query.today);
  return [homes.map((home) => homeRest.write(home)), ids.length];
}

export function homePicks(db: Db, query: HomesQuery): HomePicks {
  const { accountId, today } = query;
  const all = homesInOrder(db, query);
  const unbooked = new Set(all);
  for (const { kind, customerId } of openWork(db, today, unbooked))
    if (kind === 'gas-safety') unbooked.delete(customerId);
  const due = dueKeys(db, { today, accountId, kind: 'gas-safety', to: addDays(today, DUE_SOON_DAYS) }).filter(
    ({ customerId }) => unbooked.has(customerId),
  );
  return {
    all,
    overdue: due.filter(({ dueDate }) => dueDate < today).map(({ customerId }) => customerId),
    dueSoon: due.map(({ customerId }) => customerId),
  };
}
