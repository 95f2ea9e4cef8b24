import type { Payment } from '@pilotlight/sync-protocol/records/payment';
import { expect, test } from 'vitest';
import { asksOf, balanceAfter } from './credit-asks.ts';

const TYPED = { quantity: { 4: 0.5, 5: 0 }, amountPence: { 5: 0 }, reason: '' };

test('only the figures of the chosen way are asked for, and none never means the whole invoice', () => {
  expect(asksOf({ ...TYPED, how: 'quantity' })).toEqual([{ id: 4, quantity: 0.5 }]);
  expect(asksOf({ ...TYPED, how: 'amountPence' })).toBeNull();
  expect(asksOf({ ...TYPED, how: 'whole' })).toEqual([]);
});

test('a credit uses up a write-off before it leaves the payer in credit', () => {
  const payments = [{ kind: 'write-off', amountPence: 3000, reversedOn: null }] as Payment[];
  const after = [400, 2500, 4500].map((pence) => balanceAfter({ balancePence: 1000, payments }, pence));
  expect(after).toEqual([600, 0, -500]);
});
