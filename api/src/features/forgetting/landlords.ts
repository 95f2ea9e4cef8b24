import { and, eq, not, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { mergedInto, survivorOf } from '../../store/merges.ts';
import { accountKind, customerKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { homeIds } from '../accounts/queries.ts';
import { hasQuoteElsewhere } from '../quotes/queries.ts';
import { isStillBilled } from './held-money.ts';
import type { HeldMoney } from './held-money.ts';
import { pastDetails } from './person.ts';
import type { Person } from './person.ts';

export interface HeldAccount {
  id: number;
  /** With those that were merged into it. */
  ids: number[];
  /** Empty once it has been deleted, when only its history is left. */
  name: string;
  isErased: boolean;
  hasInvoices: boolean;
}

function hasHadAnotherHome(db: Db, { customerIds }: Person, accountIds: number[]): boolean {
  const leftIt = and(
    eq(history.kind, customerKind.name),
    not(among(history.recordId, customerIds)),
    among(sql`${history.changes} ->> '$.accountId.from'`, accountIds),
  );
  // One for each partial index.
  const kinds = [sql`${history.action} = 'changed'`, sql`${history.deletedUid} is not null`];
  return kinds.some((kind) => db.select({ id: history.id }).from(history).where(and(kind, leftIt)).get());
}

/**
 * Their home's account, and any earlier one that goes too. An account with no other home and no invoice was held for this person alone.
 * Correcting a landlord's details on the customer leaves such an account behind.
 */
export function accountsOf(db: Db, person: Person, money: HeldMoney): HeldAccount[] {
  const { customer } = person;
  const everHad = pastDetails(person).flatMap(({ accountId }) =>
    accountId ? survivorOf(db, 'account', accountId) : [],
  );
  return [...new Set(everHad)].flatMap((id) => {
    const ids = [id, ...mergedInto(db, 'account', id).map(({ goneId }) => goneId)];
    const isCurrent = id === customer.accountId;
    const hasInvoices = isStillBilled(db, id, money);
    const isErased =
      !hasInvoices &&
      !hasQuoteElsewhere(db, id, customer.id) &&
      homeIds(db, id).every((home) => home === customer.id) &&
      (isCurrent || !hasHadAnotherHome(db, person, ids));
    return isCurrent || isErased
      ? { id, ids, name: accountKind.find(db, id)?.name ?? '', isErased, hasInvoices }
      : [];
  });
}
