import { accountSchema } from '@pilotlight/sync-protocol/records/account';
import { fieldsOf } from '@pilotlight/sync-protocol/records/described';
import { without } from '@pilotlight/sync-protocol/wire/columns';
import { sql } from 'drizzle-orm';
import { matchingAccounts } from '../../store/account-search.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { numberColumn, storedColumns, textColumn } from './column-kinds.ts';
import type { ListColumn } from './column-kinds.ts';
import { phoneColumn } from './contact-columns.ts';
import { searchIn } from './filter-values.ts';
import type { List } from './list-query.ts';

export const HOME_COUNT = sql<number>`(select count(*) from ${customers} where ${customers.accountId} = ${accounts.id})`;

export const ACCOUNT_LIST: List = {
  table: accounts,
  columns: {
    ...storedColumns(accounts, without(fieldsOf(accountSchema), ['uid', 'version'])),
    phone: phoneColumn(accounts.phone),
    homes: numberColumn(HOME_COUNT),
  },
  searches: {
    quicksearch: {
      takes: 'Words that must each occur in the name, address, phone or email',
      filter: (typed) => matchingAccounts(searchIn(typed)),
      matchesText: true,
    },
  },
};

/** A column of the accounts, as a column of the customers that point to them. */
function ofAccount(column: ListColumn): ListColumn {
  return {
    ...column,
    filter: (typed, context) =>
      sql`${customers.accountId} in (select ${accounts.id} from ${accounts} where ${column.filter(typed, context)})`,
    sortKey: sql`(select ${column.sortKey} from ${accounts} where ${accounts.id} = ${customers.accountId})`,
  };
}

export const LANDLORD_COLUMNS: Record<string, ListColumn> = {
  account_id: numberColumn(customers.accountId),
  landlordName: ofAccount(textColumn(accounts.name)),
  landlordAddress: ofAccount(textColumn(accounts.address)),
  landlordPhone: ofAccount(phoneColumn(accounts.phone)),
  landlordEmail: ofAccount(textColumn(accounts.email)),
};
