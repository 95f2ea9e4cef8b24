import { randomBytes } from 'node:crypto';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { formOf } from '../../api/test/caller.ts';
import { startFirm } from '../../api/test/firm.ts';
import { openDevice } from '../../web/src/offline/device.ts';
import { downloadBytes } from '../../web/src/offline/downloads.ts';
import { pull } from '../../web/src/offline/pull.ts';

const FILE_BYTES = 1000;
const FIRST_PART = 400;

/** Erin's phone, with the rows of a customer who has files. `mishaps` are what happens part-way through each download. */
async function phoneLacking(count: number) {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  const contents = Array.from({ length: count }, () => randomBytes(FILE_BYTES));
  const files = [];
  for (const bytes of contents) {
    const form = formOf({ image: new File([bytes], 'manual.bin'), description: 'Manual' });
    files.push(await firm.admin.create(`/api/CustomerFiles/?customer_id=${job.customer_id}`, form));
  }

  const mishaps: ((signal: AbortSignal) => unknown)[] = [];
  const served: number[] = [];
  const device = openDevice({
    owner: { issuer: firm.settings.auth.issuer, subject: firm.erin.subject },
    name: 'Test phone',
    clock: firm.clock,
    storage: { indexedDB: new IDBFactory(), IDBKeyRange },
    token: async () => (await firm.erin.token()) ?? null,
    async fetch(path, { method, body, headers: sent, signal }) {
      const { status, headers, bytes } = await firm.stranger.call(method, path, body, sent);
      if (!path.includes('/bytes/')) return new Response(new Uint8Array(bytes), { status, headers });
      served.push(bytes.length);
      async function* parts() {
        yield bytes.subarray(0, FIRST_PART);
        await mishaps.shift()?.(signal);
        signal.throwIfAborted();
        yield bytes.subarray(FIRST_PART);
      }
      return new Response(ReadableStream.from(parts()), { status, headers });
    },
  });
  await pull(device);
  const stored = async () => (await device.replica.bytes.toArray()).map(({ bytes }) => Buffer.from(bytes));
  return { firm, files, device, contents, mishaps, served, stored };
}

test('rule 4: a download that is cut carries on from where it was', async () => {
  const { device, contents, mishaps, served, stored } = await phoneLacking(1);
  mishaps.push(() => Promise.reject(new TypeError('Load failed')));
  await expect(downloadBytes(device, Infinity)).rejects.toMatchObject({ kind: 'unreachable' });
  await downloadBytes(device, Infinity);
  expect([served, await stored()]).toEqual([[FILE_BYTES, FILE_BYTES - FIRST_PART], contents]);
});

test('rule 5: a download gives way to a slow request, and then carries on from where it was', async () => {
  const { device, contents, mishaps, served, stored } = await phoneLacking(1);
  let servedMeanwhile;
  mishaps.push(async (signal) => {
    const release = device.link.claim();
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    await pull(device);
    servedMeanwhile = served.length;
    release();
  });
  await downloadBytes(device, Infinity);
  expect([servedMeanwhile, served, await stored()]).toEqual([
    1,
    [FILE_BYTES, FILE_BYTES - FIRST_PART],
    contents,
  ]);
});

test('rule 4: a file that is deleted while it is on its way is not kept', async () => {
  const { firm, files, device, mishaps, stored } = await phoneLacking(1);
  mishaps.push(async () => {
    await firm.admin.delete(`/api/CustomerFiles/?id=${files[0].id}`);
    await pull(device);
  });
  await downloadBytes(device, Infinity);
  expect([mishaps, await stored()]).toEqual([[], []]);
});

test('rule 4: the packs are read once for all the files, and never locked against a screen', async () => {
  const { device, stored } = await phoneLacking(12);
  const transactions = vi.spyOn(device.replica, 'transaction');
  await downloadBytes(device, Infinity);
  const onPacks = transactions.mock.calls.filter((call: unknown[]) => call.includes(device.replica.packs));
  expect(onPacks.map(([mode]) => mode)).toEqual(['r']);
  expect(await stored()).toHaveLength(12);
});

test.each([
  ['bytes=400-', 206, 400],
  ['bytes=0-', 200, 0],
  ['bytes=1000-', 200, 0],
  ['bytes=10-20', 200, 0],
  ['bytes=-5', 200, 0],
  ['nonsense', 200, 0],
])('a file asked for with the range %s answers %i, from byte %i', async (range, status, from) => {
  const { firm, files, contents } = await phoneLacking(1);
  const reply = await firm.erin.get(`/api/sync/bytes/${files[0].path}`, { range });
  expect([reply.status, reply.bytes, reply.headers['content-range']]).toEqual([
    status,
    contents[0]!.subarray(from),
    from > 0 ? `bytes ${from}-999/1000` : undefined,
  ]);
});
