import type { Account } from '@pilotlight/sync-protocol/records/account';
import { accountName } from '@pilotlight/sync-protocol/rules/landlord';
import { searchOver } from '@pilotlight/sync-protocol/rules/search';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { accounts } from '../../store/tables/accounts.ts';

/** Adding an account raises the last id, an edit raises a version, and a deletion lowers the count. */
const selectMark = prepared((db) =>
  db.$client
    .prepare<[], string>(`select concat_ws(' ', count(*), max(id), sum(version)) from accounts`)
    .pluck(),
);

const lastSearch = prepared((): { mark?: string; find?: (typed: string) => Account[] } => ({}));

/** By name, phone or email, best first. Accounts are few beside customers, so each thread searches them in memory. */
export function findAccounts(db: Db, typed: string): Account[] {
  const [last, mark] = [lastSearch(db), selectMark(db).get()];
  if (!last.find || last.mark !== mark) {
    const all = db.select().from(accounts).orderBy(accounts.id).all();
    last.find = searchOver(all, (account) => ({
      name: accountName(account),
      texts: [account.email],
      phone: account.phone,
    }));
    last.mark = mark;
  }
  return last.find(typed);
}
