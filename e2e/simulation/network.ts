import type { Tab } from './phones.ts';
import { encode, serve } from './serve.ts';
import type { Reply } from './serve.ts';
import type { World } from './world.ts';

function page(status: number, text: string, type = 'text/html'): Reply {
  return { status, headers: { 'content-type': type }, body: Buffer.from(text) };
}

/** What answers in the server's place. */
const IMPOSTORS = {
  'login page': [
    page(200, '<h1>Accept our terms to use this Wi-Fi</h1>'),
    page(200, '{"ok":true}', 'application/json'),
  ],
  'server unavailable': [408, 429, 500, 502, 503].map((status) => page(status, 'Try later')),
  'request refused by a proxy': [403, 413].map((status) => page(status, 'Blocked')),
};

/** As much of a `Response` as the app reads. Node's own has streams behind it, which are slow. */
function responseOf({ status, headers, body }: Reply): Response {
  const chunks = [body].values();
  const response = {
    status,
    ok: status < 300,
    headers: { get: (name: string) => headers[name] ?? null },
    body: { getReader: () => ({ read: async () => chunks.next() }) },
  };
  return response as Response;
}

/** The `fetch` that a tab is given. A request that has left still arrives after its tab has been killed. */
export function fetchFrom(world: World, tab: Tab, path: string, init: RequestInit): Promise<Response> {
  const { dice, timeline, networkFaults } = world;
  const { promise, resolve, reject } = Promise.withResolvers<Response>();
  if (tab.dead) return promise;

  const usualMs = () => dice.between(5, 80);
  const longMs = () => dice.between(300, 5000);
  const fail = () => timeline.after(usualMs(), () => reject(new TypeError('Failed to fetch')));
  const answer = (reply: Reply, delayMs: number) =>
    timeline.after(delayMs, () => tab.dead || resolve(responseOf(reply)));
  if (!tab.phone.hasSignal) {
    fail();
    return promise;
  }

  // Requests that carry work matter most.
  const rate = /push|upload|hand-in/.test(path) ? world.faultRate * 2 : world.faultRate;
  const fault = networkFaults.length > 0 && world.strikes(rate) ? dice.pick(networkFaults) : undefined;
  const cutOff = init.body instanceof FormData && world.strikes(world.faultRate / 2);
  if (fault) world.count(fault, `${tab.name} ${path}`);

  const send = (delayMs: number, onReply: (reply: Reply) => void) =>
    world.atServer(delayMs, async () => {
      const request = await encode(path, init);
      if (cutOff) {
        request.payload = request.payload?.slice(0, -dice.between(10, 400));
        world.count('upload cut off');
      }
      onReply(await serve(world, tab, request));
    });

  function comeBack(reply: Reply): void {
    const delayMs = fault === 'reply delayed' ? longMs() : usualMs();
    if (fault === 'killed as the reply came') timeline.after(delayMs + dice.between(0, 25), tab.kill);
    if (fault !== 'reply lost') return void answer(reply, delayMs);
    if (reply.committed) world.count('reply lost after commit');
    fail();
  }

  if (fault === 'request lost') fail();
  else if (fault && fault in IMPOSTORS)
    answer(dice.pick(IMPOSTORS[fault as keyof typeof IMPOSTORS]), usualMs());
  else if (fault !== 'request hung') send(fault === 'request delayed' ? longMs() : usualMs(), comeBack);
  if (fault === 'request repeated') send(longMs(), () => {});
  return promise;
}
