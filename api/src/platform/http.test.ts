import { PassThrough } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formOf } from '../../test/caller.ts';
import { startFirm } from '../../test/firm.ts';

const JSON_TYPE = { 'content-type': 'application/json' };

test('replies and refusals alike are no-store and nosniff, and each refusal is a problem', async () => {
  const { admin, stranger } = await startFirm();
  const refusals = [
    [await stranger.get('/api/reminder'), 401],
    [await admin.get('/api/nowhere'), 404],
    [await admin.get('/api/customer/%zz'), 400],
    [await admin.post('/api/customer', '{"lastName":', JSON_TYPE), 400],
    [await admin.post('/api/customer', 'lastName=Bell', { 'content-type': 'text/plain' }), 415],
  ] as const;
  const headers = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
  expect((await admin.get('/api/reminder/')).headers).toMatchObject(headers);
  for (const [answer, status] of refusals) {
    expect(answer).toMatchObject({
      status,
      headers,
      body: { status, code: expect.any(String), detail: expect.any(String) },
    });
    expect(answer.headers['content-type']).toContain('application/problem+json');
  }
});

test('a text field holds 20,000 characters and a body 1 MB, and each refusal states its limit', async () => {
  const { admin } = await startFirm();
  const named = (length: number) => admin.post('/api/customer', { lastName: 'é'.repeat(length) });
  const sized = (bytes: number) =>
    admin.post('/api/customer', '{"lastName":"Bell"}'.padEnd(bytes), JSON_TYPE);
  expect((await named(20_001)).body.errors).toEqual({ lastName: 'Must be at most 20,000 characters' });
  expect((await sized(2 ** 20 + 1)).body).toMatchObject({
    status: 413,
    detail: 'A request can be at most 1 MB.',
  });
  expect([(await named(20_000)).body.id, (await sized(2 ** 20)).body.id]).toEqual([1, 2]);
});

test('a refusal lists every fault in a short list, and only the first in a very long one', async () => {
  const { admin, addCustomer } = await startFirm();
  const url = `/api/items/${(await addCustomer()).id}`;
  const faultsIn = async (length: number) =>
    Object.keys((await admin.post(url, { covers: Array(length).fill(0) })).body.errors);
  expect(await faultsIn(2)).toEqual(['covers.0', 'covers.1']);
  expect(await faultsIn(1000)).toHaveLength(100);
  expect(await faultsIn(400_000)).toEqual(['covers.0']);
});

test('each user has 6,000 requests a minute of their own', async () => {
  // The limiter reads the machine's clock, which must not run on under a slow test.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { erin, issuer, withToken } = await startFirm();
  const busy = withToken(await issuer.sign({ sub: 'busy', roles: ['admin'] }));
  const statuses = new Set();
  for (let batch = 0; batch < 60; batch++) {
    const answers = await Promise.all(Array.from({ length: 100 }, () => busy.get('/api/isAdmin')));
    for (const { status } of answers) statuses.add(status);
  }
  expect([...statuses]).toEqual([200]);

  const { body, headers } = await busy.post('/api/inventory', { part: 'Pump' });
  expect(body).toMatchObject({ status: 429, detail: expect.stringContaining('6,000') });
  expect(headers['retry-after']).toBe('60');
  expect((await erin.get('/api/isAdmin')).status).toBe(200);
  vi.advanceTimersByTime(60_001);
  expect((await busy.get('/api/inventory')).body).toEqual([]);
});

test('a large reply is compressed for a client that asks', async () => {
  const { admin, addCustomer } = await startFirm();
  const customer = await addCustomer({ serviceCareComments: 'Mind the dog. '.repeat(500) });
  const { headers, bytes } = await admin.get(`/api/customer/${customer.id}`, {
    'accept-encoding': 'gzip, br',
  });
  expect(headers['content-encoding']).toBe('gzip');
  expect(JSON.parse(gunzipSync(bytes).toString())).toEqual(customer);
});

test("the log says who called what, and holds no token, link signature or customer's details", async () => {
  let logged = '';
  const log = new PassThrough().on('data', (chunk) => (logged += chunk));
  const { admin, stranger, addCustomer, store, withToken } = await startFirm({ log });
  const token = (await admin.token())!;
  const { id } = await addCustomer({ lastName: 'Quigley' });
  const file = await admin.create(
    `/api/CustomerFiles?customer_id=${id}`,
    formOf({ image: new File(['a'], 'Quigley.txt') }),
  );
  const link = (await admin.get(`/api/CustomerFiles/${file.path}`)).body;
  await stranger.get(link);
  await stranger.get(link.replace('/api/links', '/api/nowhere'));
  await stranger.get(link.replace('original', '%zz'));
  await withToken(`${token}x`).get('/api/inventory?search=Quigley');
  await admin.post('/api/customer', '{"lastName":Quigley}', JSON_TYPE);
  store.db.$client.exec(
    "create trigger fault before insert on parts begin select raise(fail, 'Quigley'); end",
  );
  const fault = await admin.post('/api/inventory', { part: 'Quigley' });
  expect(fault.body).toMatchObject({ status: 500, detail: 'Something went wrong on the server.' });

  await expect.poll(() => logged).toContain('"status":500');
  const lines = logged
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ user: admin.id, route: '/api/customer', status: 201 }),
  );
  expect(lines).toContainEqual(expect.objectContaining({ msg: 'fault' }));
  for (const secret of ['Quigley', ...token.split('.'), new URL(link).searchParams.get('signature')]) {
    expect(logged).not.toContain(secret);
  }
});
