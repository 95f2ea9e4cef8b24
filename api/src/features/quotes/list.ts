import type { Quote, QuoteStatus } from '@pilotlight/sync-protocol/records/quote';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { quoteRest } from '@pilotlight/sync-protocol/wire/quotes';
import type { QuoteCounts } from '@pilotlight/sync-protocol/wire/quotes';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { and, count, desc, eq, gte, lt, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { quotes } from '../../store/tables/quotes.ts';
import type { Slice } from '../paging.ts';
import { countFurtherWork } from './further-work.ts';
import { readQuote } from './read.ts';
import { customerMatches } from './search.ts';

export interface QuoteQuery {
  today: Day;
  slice: Slice;
  status?: QuoteStatus;
  search?: string;
  customerId?: number;
  accountId?: number;
  workReportId?: number;
  sortDesc: boolean;
}

function withStatus(status: QuoteStatus, today: Day): SQL | undefined {
  if (status !== 'sent' && status !== 'expired') return eq(quotes.state, status);
  return and(eq(quotes.state, 'sent'), (status === 'sent' ? gte : lt)(quotes.validUntil, today));
}

function countQuotes(db: Db, matches: SQL | undefined): number {
  return db.select({ total: count() }).from(quotes).where(matches).get()?.total ?? 0;
}

export function quotePage(db: Db, query: QuoteQuery): [Rest<Quote>[], number] {
  const { today, slice, status, search } = query;
  const owners = (['customerId', 'accountId', 'workReportId'] as const).map((owner) =>
    query[owner] === undefined ? undefined : eq(quotes[owner], query[owner]),
  );
  const accountName = sql`coalesce((select name from accounts where id = quotes.account_id), '')`;
  const matches = and(
    status && withStatus(status, today),
    ...owners,
    customerMatches(search, quotes.customerId, [
      sql`coalesce(${quotes.number}, '')`,
      quotes.summary,
      accountName,
    ]),
  );
  const ids = db.select({ id: quotes.id }).from(quotes).where(matches);
  const page = ids
    .orderBy(query.sortDesc ? desc(quotes.id) : quotes.id)
    .limit(slice.limit)
    .offset(slice.offset)
    .all();
  return [page.map(({ id }) => quoteRest.write(readQuote({ db, today }, id))), countQuotes(db, matches)];
}

/** What waits for somebody. Each is the total of a list. */
export function quoteCounts(db: Db, today: Day): QuoteCounts {
  const total = (status: QuoteStatus): number => countQuotes(db, withStatus(status, today));
  return {
    toWrite: countFurtherWork(db, { today }),
    draft: total('draft'),
    sent: total('sent'),
    expired: total('expired'),
  };
}
