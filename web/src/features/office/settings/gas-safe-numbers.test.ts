import { expect, test } from 'vitest';
import { doubtAboutCard, doubtAboutRegistration } from './gas-safe-numbers.ts';

test.each(['', '512345', '5123', ' 512 345 '])('"%s" passes as a registration number', (typed) => {
  expect(doubtAboutRegistration(typed)).toBe(false);
});

test.each(['51234x', 'GS512345', '07700900100'])('"%s" is queried as one', (typed) => {
  expect(doubtAboutRegistration(typed)).toMatch(/up to six digits\.$/);
});

test("a card number and the firm's are not mistaken for each other", () => {
  expect(doubtAboutRegistration('7654321')).toContain('ID card');
  expect(['', '765 4321', '512345'].map(doubtAboutCard)).toEqual([false, false, expect.any(String)]);
});
