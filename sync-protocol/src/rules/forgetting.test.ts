import { expect, test } from 'vitest';
import { dayDocumentCanGo, isTheirName } from './forgetting.ts';

test.each([
  ['2026-07-01', '2032-07-02'],
  ['2028-02-29', '2034-03-01'],
])('a document of %s can go on %s', (date, day) => {
  expect(dayDocumentCanGo({ date })).toBe(day);
});

test.each([
  ['Siân O’Brien-Hall', true],
  ["  sian o'brien hall ", true],
  ['MRS. SIAN OBRIENHALL', true],
  ['O’Brien-Hall', false],
  ['Sean O’Brien-Hall', false],
  ['', false],
])('"%s" confirms: %s', (typed, confirms) => {
  expect(isTheirName(typed, { title: 'Mrs', firstName: 'Siân', lastName: 'O’Brien-Hall' })).toBe(confirms);
});
