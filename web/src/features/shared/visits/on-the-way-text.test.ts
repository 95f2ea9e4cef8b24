import { expect, test } from 'vitest';
import { onTheWayText } from './on-the-way-text.ts';

const ADA = { title: 'Mrs', firstName: 'Ada', lastName: 'Ashworth', phone: '07700 900123' };
const FROM = { engineer: 'Erin Evans', firm: 'Hartley & Sons #1' };

const bodyOf = (link = '') => new URLSearchParams(new URL(link).search).get('body');

test('the whole text survives the link, whatever is in the names', () => {
  const link = onTheWayText({ ...ADA, lastName: 'Ó Súilleabháin?\ud800' }, FROM);
  expect(link).toMatch(/^sms:07700900123\?&body=[\w%.]+$/);
  expect(bodyOf(link)).toBe(
    'Hello Mrs Ó Súilleabháin?\ufffd, this is Erin Evans from Hartley & Sons #1. I am on my way to you now.',
  );
});

test('it reads well with names missing', () => {
  expect(bodyOf(onTheWayText({ ...ADA, title: '' }, FROM))).toMatch(/^Hello Ada, /);
  expect(bodyOf(onTheWayText({ ...ADA, title: '', firstName: '' }, { ...FROM, firm: '' }))).toMatch(
    /^Hello, this is Erin Evans\. /,
  );
});

test.each([
  ['0113 496 0123, or son on +44 7700 900456', 'sms:07700900456'],
  ['0113 496 0123', undefined],
  ['070 1234 5678', undefined],
  ['07700 9001', undefined],
  ['', undefined],
])('only a mobile is offered a text: %j', (phone, to) => {
  expect(onTheWayText({ ...ADA, phone }, FROM)?.split('?')[0]).toBe(to);
});
