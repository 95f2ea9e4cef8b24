import { expect, test } from 'vitest';
import { accountCautions, customerCautions } from './cautions.ts';

const ada = { firstName: 'Ada', lastName: 'Ashworth', address: '1 Mill Lane\nLeeds', postcode: 'LS6 1AB' };

test.each([
  [{ firstName: '', lastName: 'Mrs Ashwurth', address: '1 mill ln', postcode: 'ls61ab' }, []],
  [{ firstName: 'A', address: '', postcode: '' }, []],
  [{ address: 'Rose Cottage, 1 Mill Lane' }, []],
  [{ lastName: 'Bell' }, ['names']],
  [{ firstName: 'Tom' }, ['names']],
  [{ address: 'Flat 2, 1 Mill Lane' }, ['addresses']],
  [{ address: '1 Kiln Row\nLeeds' }, ['addresses']],
  [{ lastName: 'Bell', postcode: 'YO1 7HH' }, ['names', 'addresses']],
])('beside Ada Ashworth, %o is cautioned for %o', (change, about) => {
  expect(customerCautions(ada, { ...ada, ...change }).map((caution) => caution.split(' ')[1])).toEqual(about);
});

test('two accounts are cautioned unless they are near twins', () => {
  const aire = { name: 'Aire Lettings', address: '', phone: '', email: '' };
  expect(accountCautions(aire, { ...aire, name: 'Aire Lettings Ltd' })).toEqual([]);
  expect(accountCautions(aire, { ...aire, name: 'Kirkby Lettings' })).toHaveLength(1);
});
