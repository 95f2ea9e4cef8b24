import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from './numbers.ts';

test.each([
  ['1,500', 1500],
  ['1 500', 1500],
  ['1,234,567.25', 1_234_567.25],
  [' 2.5 ', 2.5],
  ['2,5', 2.5],
  ['12,50', 12.5],
  ['0,125', 0.125],
  ['.5', 0.5],
  ['7.', 7],
  ['−1,000', -1000],
  ['-0', 0],
])('%j is %d', (typed, number) => expect(parseNumber(typed)).toBe(number));

test.each([
  '',
  '.',
  ',',
  '-',
  '1,5000',
  '1234,567',
  '1,50,000',
  '1.500,00',
  '2 5',
  '1e3',
  '0x10',
  '5 m',
  '1'.repeat(16),
])('%j is not taken for a number', (typed) => expect(parseNumber(typed)).toBeNull());

test('a number with too many decimals is refused, and never rounded', () => {
  expect(['2.5', '2.000', '1,000'].map((typed) => parseNumber(typed, 0))).toEqual([null, 2, 1000]);
  expect(['0.125', '0.1255'].map((typed) => parseNumber(typed, 3))).toEqual([0.125, null]);
});

test('any number reads back as Britain writes it', async () => {
  const readsBack = fc.property(fc.integer({ min: -1e12, max: 1e12 }), (thousandths) => {
    expect(parseNumber((thousandths / 1000).toLocaleString('en-GB'), 3)).toBe(thousandths / 1000);
  });
  await fc.assert(readsBack, { seed: 1500, numRuns: 500 });
});
