import { readSearch } from '@pilotlight/sync-protocol/rules/search';
import { or, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { matchingCustomers } from '../../store/customer-search.ts';
import { folded } from '../../store/sql-functions.ts';
import { contains } from '../lists/column-kinds.ts';

/** True if the customer is one that the quick search finds, or one of `texts` holds what was typed. */
export function customerMatches(
  typed: string | undefined,
  customerId: SQLWrapper,
  texts: SQLWrapper[],
): SQL | undefined {
  if (!typed) return undefined;
  const search = readSearch(typed);
  return or(
    search.words.length > 0 ? sql`${customerId} in (${matchingCustomers(search)})` : undefined,
    ...texts.map((text) => contains(folded(text), typed)),
  );
}
