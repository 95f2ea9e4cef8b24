import { expect, test } from 'vitest';
import { formatPounds, parseSignedPounds } from './money.ts';
import { numberAfter } from './number-series.ts';
import { byRate, lineAmounts, sumOf, timesQuantity } from './vat.ts';
import type { VatRate } from './vat.ts';

const PLUS_VAT = { chargesVat: true, pricesIncludeVat: false };
const WITH_VAT = { chargesVat: true, pricesIncludeVat: true };
const line = (unitPricePence: number, vatRate: VatRate = 20, quantity = 1) => ({
  unitPricePence,
  vatRate,
  quantity,
});

test.each([
  ['three lines of £10.03 at 20%', [line(1003), line(1003), line(1003)], PLUS_VAT, [3009, 603, 3612]],
  ['1.5 hours at £42.33, 20%', [line(4233, 20, 1.5)], PLUS_VAT, [6350, 1270, 7620]],
  ['£10.10 at 5%', [line(1010, 5)], PLUS_VAT, [1010, 51, 1061]],
  ['£85.00 including 20%', [line(8500)], WITH_VAT, [7083, 1417, 8500]],
  ['a discount of £10.10 at 5%', [line(-1010, 5)], PLUS_VAT, [-1010, -51, -1061]],
  ['3p including 20%, whose VAT is an exact half', [line(3)], WITH_VAT, [2, 1, 3]],
  ['a discount of 1p, whose VAT is not minus nothing', [line(-1)], PLUS_VAT, [-1, 0, -1]],
  ['£85.00 with no VAT number', [line(8500)], { ...WITH_VAT, chargesVat: false }, [8500, 0, 8500]],
  [
    'the largest line',
    [line(99_999_999, 5, 99_998.995)],
    PLUS_VAT,
    [9_999_899_400_001, 499_994_970_000, 10_499_894_370_001],
  ],
])('%s', (_, lines, pricing, [netPence, vatPence, totalPence]) => {
  expect(sumOf(lines.map((each) => lineAmounts(each, pricing)))).toEqual({ netPence, vatPence, totalPence });
});

test('a fraction costs whole pence, and an exact half rounds away from zero', () => {
  const costs = [
    timesQuantity(399, 2.5),
    timesQuantity(100, 1.005),
    timesQuantity(100, 0.333),
    timesQuantity(-399, 2.5),
  ];
  expect(costs).toEqual([998, 101, 33, -998]);
});

test('VAT is summed at each rate that is used', () => {
  const lines = [line(1000, 0), line(1003), line(1003)].map((each) => ({
    ...each,
    ...lineAmounts(each, PLUS_VAT),
  }));
  expect(byRate(lines)).toEqual([
    { vatRate: 20, netPence: 2006, vatPence: 402, totalPence: 2408 },
    { vatRate: 0, netPence: 1000, vatPence: 0, totalPence: 1000 },
  ]);
});

test('a minus sign is read and written before the pounds', () => {
  expect(['-19.99', '-0', '5', '--5', '-'].map(parseSignedPounds)).toEqual([-1999, 0, 500, null, null]);
  expect(formatPounds(-125_050)).toBe('-£1,250.50');
});

test('a series counts on in its last digits', () => {
  const numbers = ['INV-0009', '9999', '2027/099', 'A900719925474099299'];
  expect(numbers.map(numberAfter)).toEqual(['INV-0010', '10000', '2027/100', 'A900719925474099300']);
});
