import { expect, test } from 'vitest';
import { startFirm } from '../../../test/firm.ts';

test('a part is added, has its stock set alone, and is deleted', async () => {
  const { admin } = await startFirm();
  const part = await admin.create('/api/inventory/', {
    part: 'Pump',
    partNumber: 1560,
    price: '89.10',
    stock: '3',
  });
  expect(part).toMatchObject({ part: 'Pump', partNumber: '1560', price: 89.1, stock: 3, comments: '' });
  const url = `/api/inventory/${part.id}`;
  expect((await admin.put(url, { stock: 0 })).body).toEqual({
    ...part,
    stock: 0,
    countedAt: part.countedAt + 1,
    version: 2,
  });
  expect((await admin.get(url)).body.stock).toBe(0);
  expect((await admin.put(url, { ...part, stock: 7 })).body).toMatchObject({
    status: 409,
    current: { stock: 0 },
  });
  expect((await admin.delete(url)).status).toBe(204);
  expect((await admin.get('/api/inventory')).body).toEqual([]);
});

test('search looks in the name and the number, ignoring case and accents', async () => {
  const { admin } = await startFirm();
  await admin.create('/api/inventory', { part: 'Détendeur', partNumber: 'AB_1' });
  await admin.create('/api/inventory', { part: '100% glycol', partNumber: 'AB-1', comments: 'Blue' });
  const find = async (search: string) =>
    (await admin.get(`/api/inventory?search=${encodeURIComponent(search)}`)).body.map((row: any) => row.id);
  expect(await find('DETEN')).toEqual([1]);
  expect(await find('glycól')).toEqual([2]);
  expect(await find('ab_')).toEqual([1]);
  expect(await find('%')).toEqual([2]);
  expect(await find('blue')).toEqual([]);
  expect(await find('')).toEqual([1, 2]);
  expect((await admin.get('/api/inventory?constructor=1')).body.errors).toEqual({
    constructor: 'Is not known here',
  });
});

test('a part needs a name, a price in whole pence and stock in thousandths', async () => {
  const { admin } = await startFirm();
  expect((await admin.post('/api/inventory', {})).body.errors).toEqual({ part: 'Is required' });
  const { body } = await admin.post('/api/inventory', { part: 'Pump', price: 1.005, stock: 1.0005 });
  expect(Object.keys(body.errors).toSorted()).toEqual(['price', 'stock']);
});
