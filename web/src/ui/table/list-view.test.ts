import { expect, test } from 'vitest';
import { bestFirstIn, changed, firstView, readView, writeView } from './list-view.ts';

const USUAL = { sortBy: 'dateWorkCarriedOut', sortDesc: true };
const read = (query: string) => readView(new URLSearchParams(query), USUAL);

test('a view comes back from its address unchanged', () => {
  const view = { filters: { lastName: "O'Neil & Sons=" }, sortBy: 'id', sortDesc: false, page: 3, size: 200 };
  expect(read(writeView(view, USUAL).toString())).toEqual(view);
});

test('the first view needs no parameters', () => {
  expect(writeView(firstView(USUAL), USUAL).size).toBe(0);
});

test.each([
  ['size=3', { size: 10 }],
  ['size=5000', { size: 1000 }],
  ['size=many&page=-1', { size: 50, page: 0 }],
  ['page=1e30', { page: 0 }],
])('%s is brought within range', (query, expected) => {
  expect(read(query)).toMatchObject(expected);
});

test('a new filter starts from the first page, and an empty one is dropped', () => {
  const next = changed(read('page=4&title=Mr'), { filters: { title: '', engineer: 'Erin' } });
  expect([next.page, next.filters]).toEqual([0, { engineer: 'Erin' }]);
});

test.each([
  ['quicksearch=lee', { bestFirst: 'true' }],
  ['quicksearch=lee&sortBy=id', {}],
  ['quicksearch=lee&sortBy=dateWorkCarriedOut&sortDesc=false', {}],
  ['lastName=lee', {}],
])('the best matches come first only in a search with no chosen sort: %s', (query, asked) => {
  expect(bestFirstIn(read(query), USUAL)).toEqual(asked);
});
