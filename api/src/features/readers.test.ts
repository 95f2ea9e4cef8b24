import { once } from 'node:events';
import { get } from 'node:http';
import type { ServerResponse } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { Piscina } from 'piscina';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startFirm } from '../../test/firm.ts';

const LONG = { timeout: 60_000 };

/** The threads really run each read, but their answers are held back until `release`. */
function holdAnswers() {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const { run } = Piscina.prototype as { run: (...given: unknown[]) => Promise<unknown> };
  const answered: string[] = [];
  const spy = vi.spyOn(Piscina.prototype, 'run').mockImplementation(async function (this: Piscina, ...given) {
    const answer = await run.apply(this, given);
    answered.push(given[0].task);
    return released.then(() => answer);
  });
  onTestFinished(() => spy.mockRestore());
  return { answered, release };
}

test.each(['while it waits for a thread', 'before it is handled'])(
  'a read never runs if its caller hangs up %s',
  async (when) => {
    const reached = Promise.withResolvers<{ closed: Promise<unknown> }>();
    const firm = await startFirm({
      prepare(server) {
        server.addHook('preHandler', async ({ url }, { raw }: { raw: ServerResponse }) => {
          if (url !== '/api/dashboard') return;
          const closed = once(raw, 'close');
          reached.resolve({ closed });
          if (when === 'before it is handled') await closed;
        });
      },
    });
    const { answered, release } = holdAnswers();
    const busy = [firm.admin.get('/api/itemnumb'), firm.admin.get('/api/customernumb')];
    await vi.waitUntil(() => answered.length === 2, LONG);

    const origin = await firm.app.listen({ host: '127.0.0.1', port: 0 });
    const headers = { authorization: `Bearer ${await firm.admin.token()}` };
    const request = get(`${origin}/api/dashboard`, { headers }).on('error', () => {});
    const { closed } = await reached.promise;
    request.destroy();
    await closed;
    release();
    await Promise.all(busy);
    await firm.admin.get('/api/due/months');
    expect(answered).toEqual(['countRows', 'countRows', 'dueByMonth']);
  },
);

test('a read that began before a save is not the answer to one asked after it', async () => {
  const firm = await startFirm();
  const { answered, release } = holdAnswers();
  const before = firm.admin.get('/api/customernumb');
  await vi.waitUntil(() => answered.length === 1, LONG);
  await firm.addCustomer();
  const after = firm.admin.get('/api/customernumb');
  await firm.admin.get('/api/me');
  release();
  expect([(await before).body, (await after).body]).toEqual([0, 1]);
});

test('callers who share a long answer each get it whole, compressed only if they accept that', async () => {
  const { admin, addJob } = await startFirm();
  await addJob({
    dateWorkCarriedOut: '2026-06-28',
    dateWorkEnd: '2026-08-08',
    workCarriedOut: 'é'.repeat(2000),
  });
  const [plain, ...zipped] = await Promise.all(
    ['identity', 'gzip', 'br, gzip'].map((accepted) =>
      admin.get('/api/calendarEvents/20260628', { 'accept-encoding': accepted }),
    ),
  );
  expect(plain!.body.flat()).toHaveLength(42);
  for (const { headers, bytes } of zipped) {
    expect(headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'accept-encoding' });
    expect(gunzipSync(bytes).equals(plain!.bytes)).toBe(true);
  }
});
