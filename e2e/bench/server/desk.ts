import type { Tables } from '@pilotlight/sync-protocol/wire/poke';
// The app's own copy, which only `web` depends on.
import { QueryObserver } from '../../../web/node_modules/@tanstack/react-query/build/modern/index.js';
import { createLiveQueries } from '../../../web/src/data/live-queries.ts';
import { listenForPokes } from '../../../web/src/offline/pokes.ts';
import { createTransport } from '../../../web/src/offline/transport.ts';
import type { Someone } from '../../support/people.ts';
import type { ServedFirm } from '../served-firm.ts';
import { openPhone } from './phone.ts';

/** An admin's open app without its React: the app's own transport, pokes and refreshing. Use `using`. */
export async function openDesk(firm: ServedFirm, admin: Someone, port = Number(new URL(firm.origin).port)) {
  const phone = await openPhone(firm, admin);
  const token = await firm.provider.tokenFor(admin);
  const transport = createTransport({
    token: async () => token,
    fetch: (path, init) => fetch(`http://127.0.0.1:${port}${path}`, init),
  });
  const live = createLiveQueries(transport);
  const closing = new AbortController();
  const counts = { pokes: 0, requests: 0 };
  const failures: unknown[] = [];
  function fail(error: unknown) {
    if (!closing.signal.aborted) failures.push(error);
  }

  const listening = Promise.withResolvers<void>();
  function poked(changed: Tables) {
    counts.pokes += 1;
    phone.pull().catch(fail);
    live.poked(changed);
    listening.resolve();
  }
  void listenForPokes({ transport }, poked, closing.signal)
    .catch((error: unknown) => listening.reject(error))
    .finally(() => fail(new Error(`${admin.name} lost the poke stream.`)));
  await listening.promise;

  return {
    counts,
    failures,
    isFetching: () => live.client.isFetching() > 0,
    /** Keeps a query on screen. `shown` hears of each reply that reaches it, and how long that took. */
    show(path: string, shown?: (reply: any, tookMs: number) => void) {
      const screen = new QueryObserver(live.client, {
        queryKey: [path],
        async queryFn(query) {
          counts.requests += 1;
          const began = performance.now();
          const reply = await live.get(query, path);
          return () => shown?.(reply, performance.now() - began);
        },
      });
      let latest: unknown;
      screen.subscribe(({ data, error }) => {
        if (error) fail(error);
        if (data !== latest) data?.();
        latest = data;
      });
    },
    [Symbol.dispose]() {
      closing.abort();
      live.client.clear();
    },
  };
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
