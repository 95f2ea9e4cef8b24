import { eachDay, formatDay } from '@pilotlight/sync-protocol/rules/days';
import { expect, test } from 'vitest';
import { readTypedDay, readTypedPounds, readTypedTime } from './typed-values.ts';

test.each(['01/07/2026', '1/7/26', '1.7.2026', '1-7-26', '1 7 26', '010726', '01072026', '2026-07-01'])(
  '%s is read with the day first',
  (typed) => expect(readTypedDay(typed)).toBe('2026-07-01'),
);

test('a two-digit year from 70 on is in the last century', () => {
  expect(['1/7/69', '1/7/70'].map(readTypedDay)).toEqual(['2069-07-01', '1970-07-01']);
});

test.each(['31/04/2026', '29/02/2027', '07/13/2026', '0/7/26', '1/7', '1/7/202', '1/7/0026', '1726', 'soon'])(
  '%s is not taken for a day',
  (typed) => expect(readTypedDay(typed)).toBeUndefined(),
);

test('every day of a leap year reads back as it is shown', () => {
  const days = eachDay({ start: '2028-01-01', end: '2028-12-31' });
  expect(days.map((day) => readTypedDay(formatDay(day)))).toEqual(days);
});

test('pounds are read with or without their sign and commas', () => {
  expect(['19.99', '£ 1,250.5', '.5', '12,50'].map(readTypedPounds)).toEqual([1999, 125_050, 50, 1250]);
});

test.each(['1,2500', '1.005', '-5', '1e3', '£'])('%s is not taken for an amount', (typed) =>
  expect(readTypedPounds(typed)).toBeUndefined(),
);

test('a time is read on the 24-hour clock', () => {
  expect(['9:30', '930', '14.05', '24:00', '9:60'].map(readTypedTime)).toEqual([
    '09:30',
    '09:30',
    '14:05',
    undefined,
    undefined,
  ]);
});

test('am and pm are read, and a small hour with neither must have its zero', () => {
  expect(['2pm', '2.30 PM', '12am', '12pm', '02:30'].map(readTypedTime)).toEqual([
    '14:00',
    '14:30',
    '00:00',
    '12:00',
    '02:30',
  ]);
  expect(['2.30', '230', '14pm', '9'].filter(readTypedTime)).toEqual([]);
});
