import { expect, test } from 'vitest';
import { holidayDaysUsed, holidayYearOf, holidayYearStartingIn } from './holiday-year.ts';

const YEAR = holidayYearStartingIn(2026, 1);

const PATTERN = { workingDays: [1, 2, 3, 4, 5], bankHolidays: ['2026-12-25'] };

function used(dateStart: string, dateEnd: string, more: object = {}) {
  return holidayDaysUsed([{ dateStart, dateEnd, kind: 'holiday', halfDay: null, ...more }], YEAR, PATTERN);
}

test('a holiday year runs from the first of its month to the day before the next', () => {
  expect(YEAR).toEqual({ start: '2026-01-01', end: '2026-12-31' });
  expect(holidayYearOf('2028-02-29', 3)).toEqual({ start: '2027-03-01', end: '2028-02-29' });
  expect(holidayYearOf('2028-03-01', 3)).toEqual({ start: '2028-03-01', end: '2029-02-28' });
});

test('only weekdays of holiday inside the year count, less bank holidays', () => {
  expect(used('2026-07-03', '2026-07-06')).toBe(2);
  expect(used('2026-12-24', '2027-01-08')).toBe(5);
  expect(used('2025-07-01', '2025-07-31')).toBe(0);
  expect(used('0001-01-01', '9999-12-31')).toBe(260);
  expect(used('2026-07-03', '2026-07-06', { kind: 'sick' })).toBe(0);
});

test('a half day counts as half, unless nobody works that day', () => {
  expect(['2026-07-03', '2026-07-04', '2026-12-25'].map((day) => used(day, day, { halfDay: 'am' }))).toEqual([
    0.5, 0, 0,
  ]);
});
