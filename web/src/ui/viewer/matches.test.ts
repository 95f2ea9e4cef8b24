import { expect, test } from 'vitest';
import { matchesIn } from './matches.ts';

function found(page: string, query: string): string[] {
  const text = page.normalize('NFD');
  return matchesIn(text, query).map(({ index, length }) => text.slice(index, index + length).normalize());
}

test.each(['F22', 'f.22', 'F 22', 'F-22', ' F. 22 '])(
  '"%s" finds a fault code however it is written',
  (query) => {
    const spellings = ['F22', 'F.22', 'F 22', 'F–22', 'f. 22'];
    expect(found(`${spellings.join(', ')}, F23, page 3 of 22, Ref.22`, query)).toEqual(spellings);
  },
);

test('case and accents are ignored, in the page and in what is typed', () => {
  expect(found('Réglage du BRÛLEUR', 'reglage du bruleur')).toEqual(['Réglage du BRÛLEUR']);
  expect(found('the cafe', 'Café')).toEqual(['cafe']);
});

test('spaces and dashes between words are ignored, as a line break may have taken either', () => {
  const spellings = ['heat exchanger', 'heat-exchanger', 'heatexchanger', 'Heat\nexchanger'];
  expect(found(spellings.join('; '), 'heat  exchanger')).toEqual(spellings);
});

test('a model is found by the end of its name', () => {
  expect(found('ecoTEC 30', 'tec30')).toEqual(['TEC 30']);
});

test('a number is never found as another number', () => {
  const page = '25, 2.5, 2-5, -5';
  expect(found(page, '25')).toEqual(['25']);
  expect(found(page, '2.5')).toEqual(['2.5']);
  expect(found(page, '2 5')).toEqual(['2-5']);
  expect(found('5 to −5', '-5')).toEqual(['−5']);
});

test('symbols are text, and nothing finds nothing', () => {
  for (const symbol of '$()*+.?[\\]^{|}/%°') expect(found(`a ${symbol} b`, symbol)).toEqual([symbol]);
  for (const query of ['', ' ', '-', '\u0301']) expect(found('a - b', query)).toEqual([]);
});
