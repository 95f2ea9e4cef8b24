import { READS_HEADER } from '@pilotlight/sync-protocol/wire/poke';
import { InfiniteQueryObserver, QueryObserver } from '@tanstack/react-query';
import { beforeEach, expect, test, vi } from 'vitest';
import { createTransport } from '../offline/transport.ts';
import { AFTER_SAVE_MS, createLiveQueries, REFRESH_SPACING_MS, REST_MS } from './live-queries.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  return () => vi.useRealTimers();
});

const wait = (ms = REFRESH_SPACING_MS) => vi.advanceTimersByTimeAsync(ms);

/** The app's transport and queries, before a server that answers when the test says so. */
function startOffice() {
  const asked: { path: string; signal: AbortSignal; respond(response: Response): void }[] = [];
  const live = createLiveQueries(
    createTransport({
      token: async () => 'token',
      fetch: (path, { signal }) => new Promise((respond) => asked.push({ path, signal: signal!, respond })),
    }),
  );
  return {
    live,
    asked,
    async open(path = '/list') {
      const screen = new QueryObserver(live.client, {
        queryKey: [path],
        queryFn: (query) => live.get(query, path),
      });
      const close = screen.subscribe(() => {});
      await wait(0);
      return { shown: () => screen.getCurrentResult().data, close };
    },
    async answer(index: number, body: unknown, { reads = 'visits', status = 200 } = {}) {
      const headers = reads ? { [READS_HEADER]: reads } : undefined;
      asked[index]!.respond(new Response(JSON.stringify(body), { status, headers }));
      await wait(0);
    },
  };
}

test('a fetch finishes however many pokes come, and exactly one more follows it', async () => {
  const { live, asked, open, answer } = startOffice();
  const { shown } = await open();
  for (const turn of [0, 1, 2]) {
    for (const _ of [1, 2, 3]) {
      live.poked(['visits']);
      await wait();
    }
    expect(asked).toHaveLength(turn + 1);
    await answer(turn, turn);
    expect(shown()).toBe(turn);
    await wait(REST_MS);
  }
  await answer(3, 'last');
  await wait();
  expect([shown(), asked.length]).toEqual(['last', 4]);
});

test('a poke refreshes the queries that read what changed, those that did not say, and those that failed', async () => {
  const { live, asked, open, answer } = startOffice();
  for (const path of ['/visits', '/parts', '/unsaid', '/failed']) await open(path);
  const refreshedBy = async (changed: string[] | 'any') => {
    await answer(0, 1, { reads: 'users visits' });
    await answer(1, 1, { reads: 'parts' });
    await answer(2, 1, { reads: '' });
    await answer(3, 1, { reads: 'parts', status: changed === 'any' ? 200 : 400 });
    asked.length = 0;
    live.poked(changed);
    await wait();
    return asked.map(({ path }) => path);
  };
  expect(await refreshedBy('any')).toEqual(['/visits', '/parts', '/unsaid', '/failed']);
  expect(await refreshedBy(['comments', 'visits'])).toEqual(['/visits', '/unsaid', '/failed']);
});

test('a change during a fetch is judged by the tables that its reply turns out to have read', async () => {
  const { live, asked, open, answer } = startOffice();
  await open();
  await answer(0, [], { reads: 'visits' });
  live.poked(['visits']);
  await wait();
  live.poked(['comments']);
  await answer(1, ['A job'], { reads: 'visits comments' });
  await wait();
  expect(asked).toHaveLength(3);
});

test('a run of pokes refreshes a quick screen once a second, and a closed one not at all', async () => {
  const { live, asked, open, answer } = startOffice();
  const { close } = await open();
  for (let poke = 0; poke < 30; poke++) {
    await answer(asked.length - 1, poke);
    live.poked(['visits']);
    await wait(REFRESH_SPACING_MS / 10);
  }
  expect(asked).toHaveLength(5);
  await answer(4, 'last');
  live.poked(['visits']);
  close();
  await wait();
  expect(asked).toHaveLength(5);
});

test.each([
  ['first fetch', 0],
  ['refetch', 1],
])("a user's own save does not wait for a %s, whose older reply is never shown", async (_what, older) => {
  const { live, asked, open, answer } = startOffice();
  const { shown } = await open();
  if (older > 0) {
    await answer(0, 'first');
    live.poked(['visits']);
    await wait(0);
  }
  live.saved();
  await answer(older, 'older');
  expect(shown()).not.toBe('older');
  await wait(AFTER_SAVE_MS);
  await answer(older + 1, 'saved');
  expect([shown(), asked[older]!.signal.aborted]).toEqual(['saved', true]);
});

test("a change made while a list's next page loads refreshes its earlier pages", async () => {
  const { live, asked, answer } = startOffice();
  const list = new InfiniteQueryObserver(live.client, {
    queryKey: ['list'],
    initialPageParam: 0,
    queryFn: (query) => live.get(query, `/page/${query.pageParam}`),
    getNextPageParam: (_last, pages) => pages.length,
  });
  list.subscribe(() => {});
  await wait(0);
  await answer(0, 'first');
  live.poked(['visits']);
  void list.fetchNextPage();
  await wait();
  await answer(1, 'second');
  await wait();
  expect(asked.map(({ path }) => path)).toEqual(['/page/0', '/page/1', '/page/0']);
});
