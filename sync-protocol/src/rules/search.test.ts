import { expect, test } from 'vitest';
import { partSearch, readSearch, searchOver } from './search.ts';

const wordsOf = (typed: string) => readSearch(typed).words.map(([usual]) => usual);

test.each([
  ['  O’Brien  +44 (0) 7700 900123 ', ['obrien', '07700900123']],
  ['07700 900 373', ['07700900373']],
  ['0 7 7 0 0 9 0 0 3 7 3', ['07700900373']],
  ['01632 - 960123', ['01632960123']],
  ['7700 900 373 smith', ['07700900373', 'smith']],
  ['01632 960123 ext. 204', ['01632960123']],
  ['01632960123x204', ['01632960123']],
  ['07700 900 3', ['077009003']],
  ['+44 77', ['077']],
  ['4 07700 900123', ['4', '07700900123']],
  ['07700 900123 4 Mill Lane', ['07700900123', '4', 'mill', 'lane']],
  ['123 0113 496 0123', ['123', '01134960123']],
  ['44 900373', ['44', '900373']],
  ['12 12345678', ['12', '12345678']],
  ['Flat 2, 44 High Street,', ['flat', '2', '44', 'high', 'street']],
  ['22 x 15', ['22', 'x', '15']],
  [" ' ", []],
])('the words of %j are %j', (typed, words) => {
  expect(wordsOf(typed)).toEqual(words);
});

const PEOPLE = [
  { name: 'Ashlee Leeson', texts: ['11 High Street\nPreston'], phone: '07700 900392', codes: ['AL-3731'] },
  { name: 'Lee Smithson', texts: ['1 Highfield Street'], phone: '07700 373900', codes: ['SY30 0EZ'] },
  { name: 'Ann Lee', texts: ['1 High Street, Leeds'], phone: '7700900373', codes: ['SY3 0EZ'] },
  { name: 'Jo Preston', phone: '01632 960123 (son) / 01632 960456', codes: ['0044 1234 5678 9012'] },
  { name: 'Al Wood', documentNumbers: ['GS-7K3M-9QX1-4TP0'] },
];

test.each([
  ['07700 900 373', ['Ann Lee']],
  ['900 373', ['Ann Lee', 'Lee Smithson', 'Ashlee Leeson']],
  ['lee 900 373', ['Ann Lee', 'Lee Smithson', 'Ashlee Leeson']],
  ['lee', ['Ann Lee', 'Lee Smithson', 'Ashlee Leeson']],
  ['preston', ['Jo Preston', 'Ashlee Leeson']],
  ['1 high street', ['Ann Lee', 'Ashlee Leeson', 'Lee Smithson']],
  ['sy3 0ez', ['Ann Lee', 'Lee Smithson']],
  ['sy30ez', ['Ann Lee']],
  ['0044 1632 960456', ['Jo Preston']],
  ['12301632', []],
  ['0044 1234 5678 9012', ['Jo Preston']],
  ['0044', ['Jo Preston']],
  ['annlee', []],
  ['gs7k3m9qx14tp0', ['Al Wood']],
  ['GS 7K3M 9QXI 4TPO', ['Al Wood']],
  ['7k3m-9qx1', ['Al Wood']],
  ['gs-7k3m', ['Al Wood']],
  ['Gas safety record GS-7K3M-9QX1-4TP0', ['Al Wood']],
  ['JS-7K3M-9QX1-4TP0', []],
  ['gs', []],
])('%j finds %j, in that order', (typed, names) => {
  const found = searchOver(PEOPLE, (person) => person)(typed);
  expect(found.map(({ name }) => name)).toEqual(names);
});

const PARTS = [
  { part: 'Long valve 12"', partNumber: 'ZV-1000' },
  { part: 'Zed 1/2" valve Honeywell', partNumber: 'ZV-100' },
  { part: 'Head for V4073-A', partNumber: 'HD200' },
];

test.each([
  ['honeywell valve', ['ZV-100']],
  ['ZV100', ['ZV-100', 'ZV-1000']],
  ['zv 100', ['ZV-100', 'ZV-1000']],
  ['hd-200', ['HD200']],
  ['v4073a', ['HD200']],
  ['1/2”', ['ZV-100']],
  ['12"', ['ZV-1000']],
  ['', ['ZV-1000', 'ZV-100', 'HD200']],
])('among the parts, %j finds %j', (typed, numbers) => {
  expect(partSearch(PARTS)(typed).map(({ partNumber }) => partNumber)).toEqual(numbers);
});
