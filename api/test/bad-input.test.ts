import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startFirm } from './firm.ts';
import { requestOf, setScene, statusOf } from './permission-row.ts';
import type { Sent } from './permission-row.ts';
import { ROWS } from './permission-table.ts';

const SEED = 20_260_701;
const TRIES_FOR_EACH_VALUE = 4;

// oxfmt-ignore
const AWKWARD = [
  '', ' ', '0', '-1', '1.5', '1e400', '9'.repeat(25), 'NaN', 'null', '\0', '\ud800', '%', "'", '"', '*', '../..',
  '__proto__', 'constructor', '0000-01-01', '9999-12-31', '9999-12-31T23:59:59-12:00', '2026-02-30', '99991231',
  '00000101', 'TO', 'aTOb', 'x'.repeat(600), null, true, 0, -1, 0.001, 2 ** 53, -1e308, [], [[]], {}, { toString: 1 },
];

const junk = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom<unknown>(...AWKWARD) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }) },
);

const asText = (value: unknown) => (typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value));

/** Each way to put one value into a good request: as a part of its path, a parameter, a field or the whole body. */
function placesIn(route: string, { url, body }: Required<Sent>): ((value: unknown) => Sent)[] {
  const { pathname, search, searchParams } = new URL(url, 'http://localhost');
  const segments = pathname.split('/');
  const inPath = route
    .split('/')
    .flatMap((segment, index) => (segment.startsWith(':') ? [index] : []))
    .map((index) => (value: unknown) => ({
      url: segments.with(index, encodeURIComponent(asText(value))).join('/') + search,
    }));
  const inQuery = [...searchParams.keys()].flatMap((name) =>
    (['set', 'append'] as const).map((put) => (value: unknown) => {
      const query = new URLSearchParams(search);
      query[put](name, asText(value));
      return { url: `${pathname}?${query.toString()}` };
    }),
  );
  const fields = body instanceof FormData ? [...body.keys()] : Object.keys(body ?? {});
  const inBody = fields.map((name) => (value: unknown) => {
    if (!(body instanceof FormData)) return { body: { ...(body as object), [name]: value } };
    const form = new FormData();
    for (const [key, entry] of body) form.append(key, key === name ? asText(value) : entry);
    return { body: form };
  });
  const asBody = (value: unknown) => ({ body: typeof value === 'object' ? value : [value] });
  return [...inPath, ...inQuery, ...inBody, ...(route.startsWith('GET') ? [] : [asBody])];
}

test('no bad path, parameter or body gets a 500 from any route', async () => {
  const firm = await startFirm();
  let scene = await setScene(firm);
  let tried = 0;
  const faults = [];
  for (const row of ROWS) {
    const good = await requestOf(row, scene);
    const places = placesIn(row[0], good);
    if (places.length === 0) continue;
    // One admin for each route, or the rate limit would answer in the routes' place.
    const admin = await firm.person(`Admin ${tried}`, ['admin']);
    let deleted = false;
    for (const place of places) {
      for (const value of await fc.sample(junk, { seed: SEED + tried, numRuns: TRIES_FOR_EACH_VALUE })) {
        const sent = { ...good, ...place(value) };
        const status = await statusOf(firm, admin, sent);
        if (status === 500) faults.push({ ...sent, value });
        deleted ||= status === 204;
        tried++;
      }
    }
    if (deleted) scene = await setScene(firm);
  }
  expect(faults).toEqual([]);
  expect(tried).toBeGreaterThan(1000);
});

test('a field that is nested 20,000 deep, or holds 20,000 faults, gets a short answer from every route', async () => {
  const firm = await startFirm();
  const scene = await setScene(firm);
  const swollen = ['['.repeat(20_000) + ']'.repeat(20_000), JSON.stringify(Array(20_000).fill(null))];
  const headers = { 'content-type': 'application/json' };
  const answers = [];
  for (const row of ROWS) {
    const { method, url, body } = await requestOf(row, scene);
    for (const field of body instanceof FormData ? [] : Object.keys(body ?? {})) {
      for (const json of swollen) {
        const sent = JSON.stringify({ ...(body as object), [field]: 'SWOLLEN' }).replace('"SWOLLEN"', json);
        const { status, bytes } = await firm.admin.call(method, url, sent, headers);
        answers.push({ url, field, status, sizeBytes: bytes.length });
      }
    }
  }
  expect(answers.filter(({ status, sizeBytes }) => status >= 500 || sizeBytes > 30_000)).toEqual([]);
  expect(answers.filter(({ status }) => status === 400).length).toBeGreaterThan(50);
});
