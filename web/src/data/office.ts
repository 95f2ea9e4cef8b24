import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { UseQueryResult } from '@tanstack/react-query';
import { currentSession, onSessionChange } from '../auth/session.ts';
import { Failure, isFailure } from '../offline/failure.ts';
import type { Call } from '../offline/transport.ts';
import { createLiveQueries } from './live-queries.ts';
import { activity } from './on-device.ts';
import { pokes, runtime } from './runtime.ts';

// The office's screens ask the server. Each area's hooks, in a file of their own, are built from these.

export { Failure };

/** The top bar already says so, and a list that is usually empty need not. */
export function isOutOfTouch(error: unknown): boolean {
  return isFailure(error, 'unreachable', 'sign-in');
}

const DOWNLOAD_TIMEOUT_MS = 10 * 60 * 1000;
const ROWS_PER_SCROLL = 50;

const live = createLiveQueries((request) => runtime().device.transport(request));
/** Handed to each hook, so that the field screens load no query library and need no provider. */
const { client } = live;

pokes.subscribe(() => live.poked(pokes.get()));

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
  /** Asked when its screen opens and not after each change, for a costly answer that seldom differs. */
  once?: boolean;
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
      queryFn: async (query) => read((await live.get(query, path)) as never),
      enabled: options.enabled,
      placeholderData: options.keepPrevious ? keepPreviousData : undefined,
      refetchInterval: options.refetchEveryMs,
      ...(options.once && { staleTime: 'static', gcTime: 0 }),
    },
    client,
  );
}

/** A question too long for an address, which is sent as a POST. It is asked afresh only when it changes. */
export function useOfficeAnswer<Data>(
  path: string,
  body: object,
  read: (reply: never) => Data,
): OfficeQuery<Data> {
  return useQuery(
    {
      queryKey: [path, body],
      queryFn: async ({ signal }) => read((await call({ path, body, signal })) as never),
      staleTime: 'static',
      gcTime: 0,
    },
    client,
  );
}

export interface ScrollingList<Row> {
  rows: Row[];
  total: number | undefined;
  error: Error | null;
  isFetching: boolean;
  /** Does nothing at the end of the list, or while the next page is on its way. */
  loadMore: () => void;
  refetch: () => unknown;
}

/** A `[rows, total]` list that loads more as it is scrolled. */
export function useScrollingList<Row>(
  path: string,
  params: Params,
  readRow: (row: unknown) => Row,
  { enabled }: Pick<QueryOptions, 'enabled'> = {},
): ScrollingList<Row> {
  const query = useInfiniteQuery(
    {
      queryKey: ['scrolling', withParams(path, params)],
      enabled,
      initialPageParam: 0,
      async queryFn({ pageParam: page, queryKey, signal }) {
        const paged = withParams(path, { ...params, pag: true, size: ROWS_PER_SCROLL, page });
        const [rows, total] = (await live.get({ queryKey, signal }, paged)) as [unknown[], number];
        return { rows: rows.map(readRow), total };
      },
      getNextPageParam: ({ total }, pages) => (pages.length * ROWS_PER_SCROLL < total ? pages.length : null),
      placeholderData: keepPreviousData,
    },
    client,
  );
  const { data, error, isFetching, hasNextPage, refetch } = query;
  async function loadMore(): Promise<void> {
    if (!hasNextPage || error || query.isPlaceholderData) return;
    // On a busy day the list is nearly always refreshing. This waits for that, and so is neither lost nor cuts it short.
    if (query.isRefetching) await refetch({ cancelRefetch: false });
    await query.fetchNextPage({ cancelRefetch: false });
  }
  return {
    rows: data?.pages.flatMap((page) => page.rows) ?? [],
    total: data?.pages[0]?.total,
    error,
    isFetching,
    loadMore: () => void loadMore(),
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
  live.saved();
  return reply;
}

/** Drops the replies that no screen is showing, with the searches that they are kept under. */
export function dropUnwatched(): void {
  client.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
}

export function officeDownload(path: string, body?: object): Promise<Blob> {
  return runtime().device.transport({
    path,
    body,
    timeoutMs: DOWNLOAD_TIMEOUT_MS,
    read: (response) => response.blob(),
  });
}
