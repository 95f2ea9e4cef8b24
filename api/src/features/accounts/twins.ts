import { nearTwins } from '@pilotlight/sync-protocol/rules/near-twins';
import { accountRest } from '@pilotlight/sync-protocol/wire/accounts';
import type { ListedTwins } from '@pilotlight/sync-protocol/wire/accounts';
import { count, desc, eq, getTableColumns } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import type { Slice } from '../paging.ts';

/** Pairs of accounts that may be one, those with most homes first. */
export function twinPage(
  db: Db,
  { accountId, slice }: { accountId?: number; slice: Slice },
): [ListedTwins[], number] {
  const homes = count(customers.id);
  const largestFirst = db
    .select({ ...getTableColumns(accounts), homes })
    .from(accounts)
    .leftJoin(customers, eq(customers.accountId, accounts.id))
    .groupBy(accounts.id)
    .orderBy(desc(homes), accounts.id)
    .all();
  const pairs = nearTwins(largestFirst)
    .filter(({ one, other }) => accountId === undefined || [one.id, other.id].includes(accountId))
    .toSorted((a, b) => b.one.homes - a.one.homes);
  const page = pairs.slice(slice.offset, slice.offset + slice.limit);
  return [
    page.map(({ one, other, same }) => ({
      one: accountRest.write(one),
      other: accountRest.write(other),
      same,
    })),
    pairs.length,
  ];
}
