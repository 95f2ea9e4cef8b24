import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { keepPreviousData, QueryClient, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';
import { currentSession, onSessionChange } from '../auth/session.ts';
import { Failure, isFailure } from '../offline/failure.ts';
import type { Call } from '../offline/transport.ts';
import { activity, pokes, runtime } from './runtime.ts';

// The office's screens ask the server. Each area's hooks, in a file of their own, are built from these.

export { Failure };

/** The top bar already says so, and a list that is usually empty need not. */
export function isOutOfTouch(error: unknown): boolean {
  return isFailure(error, 'unreachable', 'sign-in');
}

const REFRESH_SPACING_MS = 1000;
const DOWNLOAD_TIMEOUT_MS = 10 * 60 * 1000;
const ROWS_PER_SCROLL = 50;

/** Handed to each hook, so that the field screens load no query library and need no provider. */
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

let refreshedAt = 0;
let refreshing: ReturnType<typeof setTimeout> | undefined;

// Open screens follow other people's changes. The first poke after a lost connection also ends an error.
pokes.subscribe(() => {
  const refresh = (): void => {
    refreshing = undefined;
    refreshedAt = performance.now();
    void client.invalidateQueries();
  };
  refreshing ??= setTimeout(refresh, refreshedAt + REFRESH_SPACING_MS - performance.now());
});

let offline = false;

// Sync is the first to know that the connection has gone. Asking again makes each open screen say so.
activity.subscribe(() => {
  const before = offline;
  offline = isFailure(activity.get()?.pull.error, 'unreachable');
  if (offline !== before) void client.invalidateQueries();
});

onSessionChange(() => {
  if (!currentSession()?.profile.roles.includes('admin')) client.clear();
});

function call(request: Omit<Call<unknown>, 'read'>): Promise<unknown> {
  return runtime().device.transport({
    ...request,
    read: async (response) => (response.status === 204 ? null : response.json()),
  });
}

/** One GET that no screen keeps watching. */
export function officeGet(path: string): Promise<unknown> {
  return call({ path });
}

interface QueryOptions {
  enabled?: boolean;
  /** Shows the last path's data while the next loads, as a list should. */
  keepPrevious?: boolean;
  refetchEveryMs?: number;
}

export type OfficeQuery<Data> = UseQueryResult<Data>;

/**
 * A live GET. When it fails, `data` keeps what was last shown and `error` says why.
 * What `read` gives is cached under the path, so each path must have one hook.
 */
export function useOfficeQuery<Data>(
  path: string,
  read: (reply: never) => Data,
  options: QueryOptions = {},
): OfficeQuery<Data> {
  return useQuery(
    {
      queryKey: [path],
      queryFn: async ({ signal }) => read((await call({ path, signal })) as never),
      enabled: options.enabled,
      placeholderData: options.keepPrevious ? keepPreviousData : undefined,
      refetchInterval: options.refetchEveryMs,
    },
    client,
  );
}

export interface ScrollingList<Row> {
  rows: Row[];
  total: number | undefined;
  error: Error | null;
  isFetching: boolean;
  /** Does nothing at the end of the list, or while a page is on its way. */
  loadMore: () => void;
  refetch: () => unknown;
}

/** A `[rows, total]` list that loads more as it is scrolled. */
export function useScrollingList<Row>(
  path: string,
  params: Params,
  readRow: (row: unknown) => Row,
): ScrollingList<Row> {
  const query = useInfiniteQuery(
    {
      queryKey: ['scrolling', withParams(path, params)],
      initialPageParam: 0,
      async queryFn({ pageParam: page, signal }) {
        const paged = withParams(path, { ...params, pag: true, size: ROWS_PER_SCROLL, page });
        const [rows, total] = (await call({ path: paged, signal })) as [unknown[], number];
        return { rows: rows.map(readRow), total };
      },
      getNextPageParam: ({ total }, pages) => (pages.length * ROWS_PER_SCROLL < total ? pages.length : null),
      placeholderData: keepPreviousData,
    },
    client,
  );
  const { data, error, isFetching, hasNextPage, refetch } = query;
  const loadMore = (): void => void (hasNextPage && !isFetching && !error && query.fetchNextPage());
  return {
    rows: data?.pages.flatMap((page) => page.rows) ?? [],
    total: data?.pages[0]?.total,
    error,
    isFetching,
    loadMore,
    refetch,
  };
}

interface WriteOptions {
  /** Keep one for the life of a form, so that pressing Add again after a lost reply adds nothing twice. */
  idempotencyKey?: string;
  timeoutMs?: number;
}

/** A write. It throws a `Failure` whose `problem` has any `errors` or `current`. Open screens refresh afterwards. */
export async function officeWrite(
  method: 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: unknown,
  { idempotencyKey, timeoutMs }: WriteOptions = {},
): Promise<unknown> {
  const headers = idempotencyKey ? { 'idempotency-key': idempotencyKey } : undefined;
  const reply = await call({ method, path, body, headers, timeoutMs });
  void runtime().engine.pull();
  // A beat later, so that a screen which leaves a deleted record does not ask for it again.
  setTimeout(() => void client.invalidateQueries(), 50);
  return reply;
}

export function officeDownload(path: string): Promise<Blob> {
  return runtime().device.transport({
    path,
    timeoutMs: DOWNLOAD_TIMEOUT_MS,
    read: (response) => response.blob(),
  });
}
