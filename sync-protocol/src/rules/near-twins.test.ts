import { expect, test } from 'vitest';
import { nearTwins } from './near-twins.ts';

const NOBODY = { name: '', address: '', phone: '', email: '' };
const AIRE = {
  name: 'Aire Lettings',
  address: '9 Park Row\nLS1 5HD',
  phone: '01632 960001',
  email: 'lets@example.com',
};

test.each([
  [{ name: 'AIRE LETTING Ltd.' }, ['name']],
  [{ name: 'Aire Lettings', phone: '07700 900123' }, ['name']],
  [{ name: 'Air Lets', phone: '+44 (0)1632 960 001 or 07700 900123' }, ['phone']],
  [{ email: 'LETS@example.com' }, ['email']],
  [{ name: 'Aire', address: '9 Park Row, ls15hd' }, ['address']],
  [{ ...AIRE, name: 'The Aire Lettings Co' }, ['name', 'phone', 'email', 'address']],
])('%j may be Aire Lettings', (fields, same) => {
  const other = { ...NOBODY, ...fields };
  expect(nearTwins([AIRE, other])).toEqual([{ one: AIRE, other, same }]);
});

test.each([
  ['another branch', { name: 'Aire Lettings', address: '2 Quay St', phone: '07700 900123' }],
  ['another firm in the building', { name: 'Wharfe Homes', address: AIRE.address, phone: '07700 900123' }],
  ['a stranger', { name: 'Wharfe Homes' }],
])('%s is no twin', (_, fields) => {
  expect(nearTwins([AIRE, { ...NOBODY, ...fields }])).toEqual([]);
});

test('blanks are nothing in common, and a number given twice makes no twin of itself', () => {
  const phones = ['07700 900123 / 07700900123', '07700 900124'];
  expect(nearTwins(phones.map((phone) => ({ ...NOBODY, phone })))).toEqual([]);
});

test('each of many spellings is paired once, with the first', () => {
  const spellings = Array.from({ length: 50 }, (_, at) => ({
    ...NOBODY,
    name: `Aire${' '.repeat(at)}Lettings`,
  }));
  const pairs = nearTwins([AIRE, ...spellings]);
  expect(pairs.map(({ one, other }) => [one, other])).toEqual(spellings.map((other) => [AIRE, other]));
});
