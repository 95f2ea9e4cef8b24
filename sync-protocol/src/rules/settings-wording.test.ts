import { expect, test } from 'vitest';
import { patternLabel } from './settings-wording.ts';

test.each([
  [[1, 2, 3, 4, 5], 'Mon to Fri, 08:00 to 17:00'],
  [[5, 1, 2, 3], 'Mon to Wed, Fri, 08:00 to 17:00'],
  [[1, 6, 7], 'Mon, Sat, Sun, 08:00 to 17:00'],
  [[], 'No days'],
])('working on the days %j reads as "%s"', (workingDays, label) => {
  expect(patternLabel({ workingDays, workStart: '08:00', workEnd: '17:00' })).toBe(label);
});
