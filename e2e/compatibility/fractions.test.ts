import { expect, test } from 'vitest';
import { besidesFractions } from './fractions.ts';

test('a fraction is excused in stock and quantities alone, and nothing else is excused there', () => {
  const fraction = 'partSchema.stock: may now be any number';
  const others = [
    'partSchema.stock: may now be any null',
    'partSchema.stock: has gone',
    'partSchema.pricePence: may now be any number',
    'GET /api/items 200[0][].quantity: may now be any number',
  ];
  expect(besidesFractions([fraction, ...others], '0.1.0')).toEqual(others);
  expect(besidesFractions([fraction], '0.2.0')).toEqual([fraction]);
});
