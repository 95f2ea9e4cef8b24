import type { Account, AccountDetails } from '@pilotlight/sync-protocol/records/account';
import type { ListedAccount } from '@pilotlight/sync-protocol/wire/accounts';
import { and, eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { survivorOf } from '../../store/merges.ts';
import { accountKind } from '../../store/records.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';

const selectHomes = prepared((db) =>
  db
    .select({ id: customers.id })
    .from(customers)
    .where(eq(customers.accountId, sql.placeholder('accountId')))
    .orderBy(customers.id)
    .prepare(),
);

const selectMatch = prepared((db) => {
  const fields = ['name', 'address', 'phone', 'email'] as const;
  return db
    .select()
    .from(accounts)
    .where(and(...fields.map((field) => eq(accounts[field], sql.placeholder(field)))))
    .orderBy(accounts.id)
    .prepare();
});

/** The id of one that has been merged finds its survivor. */
export function getAccount(db: Db, id: number): Account {
  return accountKind.find(db, id) ?? accountKind.get(db, survivorOf(db, 'account', id));
}

/** The oldest account whose four fields are exactly these. */
export function matchingAccount(db: Db, fields: AccountDetails): Account | undefined {
  return selectMatch(db).get(fields);
}

export function homeIds(db: Db, accountId: number): number[] {
  return selectHomes(db).values({ accountId }).flat() as number[];
}

export function listedAccount(db: Db, account: Account): ListedAccount {
  return { ...account, homes: homeIds(db, account.id).length };
}
