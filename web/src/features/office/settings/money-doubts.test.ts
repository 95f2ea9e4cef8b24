import { expect, test } from 'vitest';
import { doubtAboutAccountNumber, doubtAboutSortCode, doubtAboutVatNumber } from './money-doubts.ts';

test('a VAT number is doubted for its length or its check digits, however it is spaced', () => {
  const sound = ['', 'GB 999 9999 73', 'gb999999973', '999-9999-18', 'XI 999 9999 73 001'];
  expect(sound.filter(doubtAboutVatNumber)).toEqual([]);
  expect(doubtAboutVatNumber('GB 999 9999 37')).toContain('last two digits');
  expect(doubtAboutVatNumber('99999997')).toContain('nine digits');
  expect(doubtAboutVatNumber('n/a')).toContain('saved as none');
});

test('bank details are doubted only for the number of their digits', () => {
  expect(['', '00-00-00', '00 00 00', '000000', '00-00-0'].filter(doubtAboutSortCode)).toEqual(['00-00-0']);
  expect(['', '0000 0000', '0000000'].filter(doubtAboutAccountNumber)).toEqual(['0000000']);
});
