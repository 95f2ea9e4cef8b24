import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { createTransport, parsedBy } from '../offline/transport.ts';
import type { Call, TransportOptions } from '../offline/transport.ts';

afterEach(() => void vi.restoreAllMocks());

const BUG = new TypeError('undefined is not a function');
const broken = (): never => {
  throw BUG;
};

function ask(options: Partial<TransportOptions>, call: Partial<Call<unknown>> = {}) {
  return createTransport({
    fetch: async () => new Response('{"id":1}'),
    token: async () => 'token',
    ...options,
  })({
    path: '/api/me',
    read: parsedBy(z.object({ id: z.number() })),
    ...call,
  });
}

test.each<[string, TransportOptions['fetch']]>([
  ['no answer', () => Promise.reject(new TypeError('Load failed'))],
  ['a Wi-Fi login page', async () => new Response('<h1>Accept our terms</h1>')],
  [
    'a reply that is cut off',
    async () =>
      new Response(new ReadableStream({ pull: (body) => body.error(new TypeError('Load failed')) })),
  ],
])('%s is a network fault', async (_fault, fetch) => {
  await expect(ask({ fetch })).rejects.toMatchObject({ kind: 'unreachable' });
});

test.each<[string, Partial<TransportOptions>, Partial<Call<unknown>>]>([
  ['reading the device', { headers: async () => broken() }, {}],
  ['getting a token', { token: async () => broken() }, {}],
  ['making the request', { fetch: broken }, {}],
  ['using the reply', {}, { read: async () => broken() }],
])('an error in %s is passed on as it is', async (_step, options, call) => {
  await expect(ask(options, call)).rejects.toBe(BUG);
});

test('a whole reply of the wrong shape is not blamed on the network', async () => {
  await expect(ask({ fetch: async () => new Response('{"id":"one"}') })).rejects.toMatchObject({
    kind: 'fault',
    message: expect.stringContaining('cannot read'),
  });
});

test('a call can be given up without AbortSignal.any, which came with iOS 17.4', async () => {
  vi.spyOn(AbortSignal, 'any').mockImplementation(broken);
  const caller = new AbortController();
  const fetch = vi.fn<TransportOptions['fetch']>(() => {
    caller.abort();
    return new Promise(() => {});
  });
  await expect(ask({ fetch }, { signal: caller.signal })).rejects.toMatchObject({ kind: 'unreachable' });
  expect(fetch.mock.lastCall?.[1].signal?.aborted).toBe(true);
});
