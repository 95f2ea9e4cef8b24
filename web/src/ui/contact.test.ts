import { expect, test } from 'vitest';
import { dialLink, mailLink } from './contact.tsx';

test.each([
  ['07700 900123 (daughter) / 01632 960456', 'tel:07700900123'],
  ['7700900207', 'tel:07700900207'],
  ['44 7700 900207', 'tel:07700900207'],
  ['+44 7700 900123 01632 960456', 'tel:07700900123'],
  ['016977 3456 07700 900123', 'tel:0169773456'],
  ['ask next door', undefined],
])('a tap on %j dials %s', (phone, link) => {
  expect(dialLink(phone)).toBe(link);
});

test('a field of two emails writes to both', () => {
  expect(mailLink('ada@example.com, a&b@example.com')).toBe('mailto:ada@example.com,a%26b@example.com');
});
