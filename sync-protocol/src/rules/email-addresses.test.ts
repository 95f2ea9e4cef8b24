import { expect, test } from 'vitest';
import { emailAddresses } from './email-addresses.ts';

test.each([
  [" Ann.O'Neil+gas@Example.co.uk\u00a0", ["Ann.O'Neil+gas@Example.co.uk"]],
  ['a@example.com; b@example.com,', ['a@example.com', 'b@example.com']],
  ['a@example.com A@example.com', ['A@example.com']],
  ['"Ashworth, Ann" <a@example.com>; Bob <b@example.com>', ['a@example.com', 'b@example.com']],
  ['mailto:a@example.com', ['a@example.com']],
  ['', []],
  ['a@example', []],
  ['a@example.com (do not use)', []],
  ['a@example.com\r\nBcc: b@example.com', []],
  [Array.from({ length: 11 }, (_, count) => `a${count}@example.com`).join(), []],
])('%j holds %j', (typed, addresses) => {
  expect(emailAddresses(typed)).toEqual(addresses);
});
