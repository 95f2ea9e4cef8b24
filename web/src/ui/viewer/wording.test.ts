import { expect, test } from 'vitest';
import { describeFinding, pageFault } from './wording.ts';

test('a search that finds nothing says how much could not be searched', () => {
  const missing = (textlessPages: number) => describeFinding({ state: 'missing', pages: 80, textlessPages });
  expect([0, 1, 79, 80].map(missing)).toEqual([
    'No matches',
    'No matches, but 1 of the 80 pages has no text to search.',
    'No matches, but 79 of the 80 pages have no text to search.',
    'This PDF has no text to search. It may be a scan.',
  ]);
});

test('a page is a whole number within the document', () => {
  for (const typed of ['1', '07', '80']) expect(pageFault(typed, 80)).toBeUndefined();
  for (const typed of ['0', '81']) expect(pageFault(typed, 80)).toContain(`There is no page ${typed}.`);
  for (const typed of ['-1', '2.5', '1e1', 'iv'])
    expect(pageFault(typed, 80)).toBe('Type a number from 1 to 80.');
});
