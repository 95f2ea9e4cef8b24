import { expect, test } from 'vitest';
import { depositByRate, startsTooSoon, usualJobDate } from './quotes.ts';
import { lineAmounts, VAT_RATES } from './vat.ts';

/** A Friday. */
const ACCEPTED = { acceptedOn: '2026-07-03', accountId: null, isForBusiness: false, earlyStart: false };

test('the fourteenth day after acceptance is the last that is too soon', () => {
  expect(startsTooSoon({ ...ACCEPTED, jobDate: '2026-07-17' })).toBe(true);
  expect(startsTooSoon({ ...ACCEPTED, jobDate: '2026-07-18' })).toBe(false);
});

test.each([
  [{}, '2026-07-20'],
  [{ isForBusiness: true }, '2026-07-20'],
  [{ accountId: 1 }, '2026-07-20'],
  [{ accountId: 1, isForBusiness: true }, '2026-07-03'],
  [{ earlyStart: true }, '2026-07-03'],
])('with %j the job is offered for the weekday %s', (more, jobDate) => {
  expect(usualJobDate({ ...ACCEPTED, ...more }, '2026-07-03')).toBe(jobDate);
  expect(startsTooSoon({ ...ACCEPTED, ...more, jobDate })).toBe(false);
});

test('every deposit is shared out exactly, and no rate is more than a penny from its proportion', () => {
  const lines = VAT_RATES.map((vatRate) => {
    const line = { description: 'Work', quantity: 1, unitPricePence: 101, vatRate };
    return { ...line, ...lineAmounts(line, { chargesVat: true, pricesIncludeVat: true }) };
  });
  for (let deposit = 1; deposit <= 303; deposit += 1) {
    const shares = depositByRate(lines, deposit).map(({ unitPricePence }) => unitPricePence);
    expect(shares.reduce((sum, pence) => sum + pence)).toBe(deposit);
    expect(Math.max(...shares.map((pence) => Math.abs(pence - deposit / 3)))).toBeLessThan(1);
  }
});
