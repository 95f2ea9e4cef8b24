import * as fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { parseDay, shiftDay } from './calendar.ts';
import {
  addDays,
  dayAt,
  daysBetween,
  eachDay,
  FIRM_ZONE,
  formatDay,
  formatMoment,
  formatSpan,
  overlaps,
  weekdayOf,
} from './days.ts';

test.each([
  ['2026-07-01', '2026-07-01'],
  ['2028-02-29', '2028-02-29'],
  ['2026-06-30T23:00:00.000Z', '2026-07-01'],
  ['2026-01-31T23:00:00.000Z', '2026-01-31'],
  ['2026-06-30T17:00:00-07:00', '2026-07-01'],
  ['2026-06-30 23:30:00', '2026-06-30'],
  ['2026-03-29T01:30:00', '2026-03-29'],
  ['2026-02-29', null],
  ['2026-07-01T25:00', null],
  ['2026-W27-3', null],
  ['01/07/2026', null],
  ['', null],
])('%j is read as the day %j', (text, day) => {
  expect(parseDay(text)).toBe(day);
});

test('a moment belongs to its day in London', () => {
  const moment = Date.parse('2026-06-30T23:00:00Z');
  expect([dayAt(moment - 1), dayAt(moment)]).toEqual(['2026-06-30', '2026-07-01']);
  expect(formatMoment(moment)).toBe('01/07/2026 00:00');
});

test('days are counted whole across clock changes and leap days', () => {
  expect(addDays('2026-10-24', 2)).toBe('2026-10-26');
  expect(daysBetween('2026-03-28', '2026-03-30')).toBe(2);
  expect(shiftDay('2028-02-29', { years: 1 })).toBe('2029-02-28');
  expect(eachDay({ start: '2028-02-28', end: '2028-03-01' })).toEqual([
    '2028-02-28',
    '2028-02-29',
    '2028-03-01',
  ]);
  expect(eachDay({ start: '2026-07-09', end: '2026-07-01' })).toEqual([]);
  expect(weekdayOf('2026-03-29')).toBe(7);
});

test('a span includes both of its ends', () => {
  const week = { start: '2026-07-06', end: '2026-07-10' };
  expect(overlaps(week, { start: '2026-07-10', end: '2026-07-12' })).toBe(true);
  expect(overlaps(week, { start: '2026-07-01', end: '2026-07-05' })).toBe(false);
  expect(formatSpan(week)).toBe('06/07/2026 to 10/07/2026');
  expect(formatSpan({ ...week, end: week.start })).toBe('06/07/2026');
});

const PATTERN = 'cccc ccc d dd M MM MMM MMMM LLL LLLL yy yyyy HH:mm';

test('any day is counted and written as Luxon would', async () => {
  const dates = fc.date({ min: new Date('0001-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
  await fc.assert(
    fc.property(dates, fc.integer({ min: -366, max: 366 }), (date, days) => {
      const day = date.toISOString().slice(0, 10);
      const time = DateTime.fromISO(day, { zone: 'utc', locale: 'en-GB' });
      const later = time.plus({ days }).toISODate()!;
      expect([addDays(day, days), daysBetween(day, later)]).toEqual([later, days]);
      expect([weekdayOf(day), formatDay(day, PATTERN)]).toEqual([time.weekday, time.toFormat(PATTERN)]);
    }),
    { seed: 13, numRuns: 500 },
  );
});

test.each(['2026-03-28', '2026-10-24', '2026-12-31'])('the two days from %s keep to London time', (day) => {
  for (let halfHours = 0; halfHours < 96; halfHours++) {
    const moment = Date.parse(day) + halfHours * 30 * 60_000;
    const time = DateTime.fromMillis(moment, { zone: FIRM_ZONE, locale: 'en-GB' });
    expect([dayAt(moment), formatMoment(moment, PATTERN)]).toEqual([
      time.toISODate(),
      time.toFormat(PATTERN),
    ]);
  }
});

test.each(['2026-02-30', '2026-13-01', ''])('nothing is counted from %j', (text) => {
  expect(() => addDays(text, 1)).toThrow(RangeError);
});
