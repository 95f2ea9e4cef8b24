import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createLane } from './lane.ts';
import { createLink } from './link.ts';
import { syncStatus } from './status.ts';
import { createTransport } from './transport.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MINUTE_MS = 60_000;
const BYTES_A_SECOND = 25_000;
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const never = () => new Promise(() => {});

/** Sends a byte every 15 s, so a character of several bytes is split. */
function trickling(text, { stallAfter = Infinity, type = 'application/json' } = {}) {
  const bytes = new TextEncoder().encode(text);
  let sent = 0;
  const body = new ReadableStream({
    async pull(stream) {
      if (sent === bytes.length) return stream.close();
      await (sent < stallAfter ? sleep(15_000) : never());
      stream.enqueue(bytes.slice(sent, ++sent));
    },
  });
  return new Response(body, { headers: { 'content-type': type } });
}

function start(fetch, call = {}, link?) {
  const outcome: { result?: unknown; failure?: string } = {};
  createTransport({ fetch, link, token: async () => 'token' })({
    path: '/',
    read: (reply) => reply.json(),
    ...call,
  }).then(
    (result) => (outcome.result = result),
    (error) => (outcome.failure = error.kind),
  );
  return outcome;
}

function formOf(sizeBytes) {
  const form = new FormData();
  form.set('bytes', new Blob([new Uint8Array(sizeBytes)]));
  return form;
}

test('rule 6: a reply that keeps arriving is read whole, however long it takes', async () => {
  const outcome = start(async () => trickling('{"cost":"£85 for Siân"}'));
  await vi.advanceTimersByTimeAsync(10 * MINUTE_MS);
  expect(outcome).toEqual({ result: { cost: '£85 for Siân' } });
});

test('rule 6: a reply that stalls is given up 20 seconds after its last byte', async () => {
  const outcome = start(async () => trickling('[1,2,3]', { stallAfter: 4 }));
  await vi.advanceTimersByTimeAsync(4 * 15_000 + 19_000);
  expect(outcome).toEqual({});
  await vi.advanceTimersByTimeAsync(2000);
  expect(outcome).toEqual({ failure: 'unreachable' });
});

test.each([
  ['a push', { text: 'x'.repeat(1_000_000) }, 1_000_000],
  ['an upload', formOf(10_000_000), 10_000_000],
])('rule 6: %s whose progress cannot be seen has time to leave at 200 kbit/s', async (_what, body, size) => {
  const outcome = start(() => sleep((size / BYTES_A_SECOND) * 1000).then(() => new Response('1')), { body });
  await vi.advanceTimersByTimeAsync(10 * MINUTE_MS);
  expect(outcome).toEqual({ result: 1 });
});

test.each([
  ['that keeps moving is never cut', 50, 35, { result: 1 }],
  ['that stalls is given up, though much of it is left', 5, 5, { failure: 'unreachable' }],
])('rule 6: an upload of 50 MB %s', async (_what, movedMb, minutes, expected) => {
  async function fetch(_path, { onSending }) {
    // The system takes 5 MB at a time.
    for (let mb = 5; mb <= movedMb; mb += 5) {
      onSending(mb * 1e6);
      await sleep((5e6 / BYTES_A_SECOND) * 1000);
    }
    return movedMb === 50 ? new Response('1') : never();
  }
  const outcome = start(fetch, { body: formOf(50e6) });
  await vi.advanceTimersByTimeAsync(minutes * MINUTE_MS);
  expect(outcome).toEqual(expected);
});

test.each([
  ['application/json', 'syncing'],
  ['text/html', 'offline'],
])('after a failed pull, the status while %s arrives is %s', async (type, state) => {
  const fetch = vi.fn(async () => trickling('[1,2,3]', { type })).mockRejectedValueOnce(new TypeError());
  const transport = createTransport({ fetch, token: async () => 'token' });
  const lane = createLane(
    () => transport({ path: '/', onArriving: lane.reached, read: (reply) => reply.json() }),
    () => {},
  );
  const idle = { running: false, hasRun: true, error: null };
  const view = { pending: [], checking: 0, arriving: [], completed: { at: 0 } };
  const status = () => syncStatus(view, { pull: lane.state(), push: idle, upload: idle }).state;

  await lane.run();
  expect(status()).toBe('offline');
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(status()).toBe(state);
  lane.stop();
});

test.each([
  ['a slow request takes the link back', 3000, {}, true],
  ['a quick request shares the link', 300, {}, false],
  ['a slow request that nobody waits for shares the link', 3000, { background: true }, false],
])('rule 5: %s', async (_what, takesMs, call, takenBack) => {
  const link = createLink();
  const room = await link.spare();
  start(() => sleep(takesMs).then(() => new Response('1')), call, link);
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect([room.aborted, (await link.spare()).aborted]).toEqual([takenBack, false]);
});

test('rule 5: the link has no room to spare between the slow pages of a pull', async () => {
  const link = createLink();
  const spare = vi.fn();
  for (let page = 0; page < 3; page++) {
    start(() => sleep(3000).then(() => new Response('1')), {}, link);
    await vi.advanceTimersByTimeAsync(3500);
    void link.spare().then(spare);
  }
  expect(spare).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(spare).toHaveBeenCalledTimes(3);
});
