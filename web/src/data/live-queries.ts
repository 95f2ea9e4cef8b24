import { bothTables, mayShareTable, READS_HEADER, readTables } from '@pilotlight/sync-protocol/wire/poke';
import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
import { QueryClient } from '@tanstack/react-query';
import type { Query, QueryFunctionContext } from '@tanstack/react-query';
import { isFailure } from '../offline/failure.ts';
import type { Transport } from '../offline/transport.ts';

/** The least time from the start of one refetch to the start of the next. */
export const REFRESH_SPACING_MS = 1000;
/** A screen that never stopped fetching would never load its next page, or act on Enter. */
export const REST_MS = 50;
/** Long enough for a screen to leave a record that it has deleted, and not ask for it again. */
export const AFTER_SAVE_MS = 50;

interface Following {
  /** Every table from which one of its replies was made. */
  reads?: Tables;
  /** What has changed since its latest fetch began. */
  missed?: Tables;
  notBefore: number;
  timer?: ReturnType<typeof setTimeout>;
}

export interface LiveQueries {
  client: QueryClient;
  /** Makes a query's GET, and learns from the reply which changes concern that query. */
  get(query: Pick<QueryFunctionContext, 'queryKey' | 'signal'>, path: string): Promise<unknown>;
  /** Someone has changed these. A fetch that is under way finishes, and one more follows it. */
  poked(changed: Tables): void;
  /** The user has saved something, so a reply that is on its way may be older than what they know. */
  saved(): void;
}

/** Keeps the office's open queries in step with the server. */
export function createLiveQueries(transport: Transport): LiveQueries {
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        // The browser's idea of being online is not to be trusted: only a request can tell.
        networkMode: 'always',
        retry: (failures, error) => failures < 2 && isFailure(error, 'later'),
        refetchOnWindowFocus: false,
      },
    },
  });
  const cache = client.getQueryCache();
  const followed = new WeakMap<Query, Following>();

  function followingOf(query: Query): Following {
    const following = followed.get(query) ?? { notBefore: 0 };
    followed.set(query, following);
    return following;
  }

  // A query that no screen shows is fetched again when one does.
  function isBehind(query: Query): boolean {
    const { reads = 'any', missed } = followingOf(query);
    if (!missed || !query.isActive() || query.state.fetchStatus !== 'idle') return false;
    return query.state.status === 'error' || mayShareTable(reads, missed);
  }

  function catchUp(query: Query, restMs: number): void {
    const following = followingOf(query);
    const refetch = (): void => {
      if (!isBehind(query)) return;
      following.notBefore = performance.now() + REFRESH_SPACING_MS;
      void client.refetchQueries({ queryKey: query.queryKey, exact: true });
    };
    if (!isBehind(query)) return;
    clearTimeout(following.timer);
    following.timer = setTimeout(refetch, Math.max(restMs, following.notBefore - performance.now()));
  }

  cache.subscribe((event) => {
    if (event.type !== 'updated') return;
    const { query, action } = event;
    // A list's next page brings its earlier ones no news.
    if (action.type === 'fetch' && !action.meta?.fetchMore) followingOf(query).missed = undefined;
    if (action.type === 'success' || action.type === 'error') catchUp(query, REST_MS);
  });

  return {
    client,
    get: ({ queryKey, signal }, path) =>
      transport({
        path,
        signal,
        read(reply) {
          const query = cache.find({ queryKey });
          const following = query && followingOf(query);
          const reads = readTables(reply.headers.get(READS_HEADER));
          if (following) following.reads = bothTables(following.reads ?? [], reads);
          return reply.json();
        },
      }),
    poked(changed) {
      for (const query of cache.getAll()) {
        const following = followingOf(query);
        following.missed = bothTables(following.missed ?? [], changed);
        catchUp(query, 0);
      }
    },
    saved() {
      void client.cancelQueries();
      void client.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'pending' });
      setTimeout(() => void client.invalidateQueries(), AFTER_SAVE_MS);
    },
  };
}
