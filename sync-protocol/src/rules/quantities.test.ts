import { expect, test } from 'vitest';
import { costOfPence } from './quantities.ts';

test('a fraction of a part costs whole pence, and an exact half rounds up', () => {
  expect([costOfPence(2.5, 399), costOfPence(1.005, 100), costOfPence(0.333, 100)]).toEqual([998, 101, 33]);
});
