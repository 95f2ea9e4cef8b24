import { accountSchema } from '@pilotlight/sync-protocol/records/account';
import { fieldsOf } from '@pilotlight/sync-protocol/records/described';
import { without } from '@pilotlight/sync-protocol/wire/columns';
import { sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { findAccounts } from '../accounts/search.ts';
import { numberColumn, storedColumns, textColumn } from './column-kinds.ts';
import type { ListColumn } from './column-kinds.ts';
import { phoneColumn } from './contact-columns.ts';
import { searchIn } from './filter-values.ts';
import type { List } from './list-query.ts';

export function accountList(db: Db): List {
  return {
    table: accounts,
    columns: {
      ...storedColumns(accounts, without(fieldsOf(accountSchema), ['uid', 'version'])),
      phone: phoneColumn(accounts.phone),
      homes: numberColumn(
        sql`(select count(*) from ${customers} where ${customers.accountId} = ${accounts.id})`,
      ),
    },
    searches: {
      quicksearch: {
        takes: 'Words that must each occur in the name, phone or email',
        filter(typed) {
          if (searchIn(typed).words.length === 0) return undefined;
          const ids = JSON.stringify(findAccounts(db, typed).map(({ id }) => id));
          return sql`${accounts.id} in (select value from json_each(${ids}))`;
        },
      },
    },
  };
}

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
