import { expect, test } from 'vitest';
import { countdown } from './countdown.ts';

test.each([
  [8, '8 days left', 'gray'],
  [7, '7 days left', 'orange'],
  [1, '1 day left', 'orange'],
  [0, 'Last day', 'orange'],
  [-1, '1 day overdue', 'red'],
  [-40, '40 days overdue', 'red'],
])('with %i days to go an install says "%s"', (days, words, color) => {
  expect(countdown(days)).toEqual({ words, color });
});
