import type { Search } from '@pilotlight/sync-protocol/rules/search';
import { and, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { accounts } from './tables/accounts.ts';

// A firm has far fewer accounts than customers, so they are searched with no index.
const SEARCHABLE = sql`searchable_text(${accounts.name}, concat_ws(' ', ${accounts.address}, ${accounts.email}), ${accounts.phone})`;

/** True of an account that has every word. A search with none is no filter. */
export function matchingAccounts({ words }: Pick<Search, 'words'>): SQL | undefined {
  const hasEveryWord = and(...words.map((word) => or(...word.map((each) => sql`instr(text, ${each})`))));
  return (
    hasEveryWord &&
    sql`exists (with own as materialized (select ${SEARCHABLE} as text) select 1 from own where ${hasEveryWord})`
  );
}
