import { parse } from 'csv-parse/sync';
import { afterAll, expect, test } from 'vitest';
import { openFirm } from '../../../test/open-firm.ts';

const firm = await openFirm();
afterAll(() => firm.close());

await firm.addCustomer({
  lastName: "O'Neill",
  phone: '07700 900373',
  address: 'Flat 4\nHigh Street',
  postcode: 'SY1 0EZ',
});
await firm.addCustomer({
  lastName: 'Birch',
  phone: '01642 960111',
  address: 'Abbey Road',
  postcode: 'YO1 7HH',
});
await firm.addJob({ customer_id: 1, dateWorkCarriedOut: '2026-06-01', typeOfWork: 'Service' });
await firm.addJob({ customer_id: 1, dateWorkCarriedOut: '2026-06-02', typeOfWork: 'Repair' });
await firm.addJob({ customer_id: 2, dateWorkCarriedOut: '2026-05-01', typeOfWork: 'Repair' });

async function found(params: Record<string, string>) {
  const [rows, total] = (await firm.admin.get(`/api/items?pag=true&${new URLSearchParams(params)}`)).body;
  expect(total).toBe(rows.length);
  return rows.map(({ id }: any) => id);
}

test.each([
  ['oneill high', [1, 2]],
  ['+44 7700 900 373', [1, 2]],
  ['yo17hh', [3]],
  ['oneill abbey', []],
  ['job 3', [3]],
  [' WR #2 ', [2]],
  ['job 99', []],
  ['3', [1, 2, 3]],
  ['03', [1, 2]],
  [' ', [1, 2, 3]],
])('a search of work reports for %j finds %j', async (quicksearch, ids) => {
  expect(await found({ quicksearch })).toEqual(ids);
});

test('the job with that number comes first only when asked, and must pass the other filters', async () => {
  const newest = { quicksearch: '3', sortBy: 'dateWorkCarriedOut', sortDesc: 'true' };
  expect(await found(newest)).toEqual([2, 1, 3]);
  expect(await found({ ...newest, bestFirst: 'true' })).toEqual([3, 2, 1]);
  expect(await found({ ...newest, bestFirst: 'true', sortBy: 'address' })).toEqual([3, 1, 2]);
  expect(await found({ ...newest, bestFirst: 'true', typeOfWork: 'Service' })).toEqual([1]);
});

test('the download takes the search, and has the address', async () => {
  const rows: string[][] = parse((await firm.admin.get('/api/itemCSV?quicksearch=job 1')).bytes, {
    bom: true,
  });
  expect(rows.map((row) => row.slice(-3, -1))).toEqual([
    ['Address', 'Postcode'],
    ['Flat 4\nHigh Street', 'SY1 0EZ'],
  ]);
});

test('a search of too many words is refused', async () => {
  const words = Array.from({ length: 51 }, (_, n) => `w${n}`).join(' ');
  expect((await firm.admin.get(`/api/items?quicksearch=${words}`)).body.errors).toHaveProperty('quicksearch');
});

test('a search finds a job of any age by its whole order number, and the column by part of it', async () => {
  await firm.admin.put('/api/items/1', { orderNumber: 'KL/2207' });
  await firm.admin.put('/api/items/3', {
    orderNumber: 'KL/2207',
    dateWorkCarriedOut: '2025-05-01',
    dateWorkEnd: '2025-05-01',
  });
  expect(await found({ quicksearch: 'kl 2207' })).toEqual([1, 3]);
  expect(await found({ quicksearch: 'kl 22' })).toEqual([]);
  expect(await found({ orderNumber: '2207' })).toEqual([1, 3]);
});
