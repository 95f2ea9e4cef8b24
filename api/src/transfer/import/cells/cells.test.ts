import { addDays, formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFlag, readPayFrequency, readTypeOfWork } from './choices.ts';
import { readDate } from './dates.ts';
import { readId, readPayDay, readPence, readWholeNumber } from './numbers.ts';
import { Fault } from './reading.ts';
import type { CellReader } from './reading.ts';
import { readCode, readPhone, readText } from './text.ts';

const context = { today: '2026-07-01', sawDateOrder() {}, note() {} };

function readAll(read: CellReader, cells: string[]) {
  return cells.map((cell) => read(cell, context)).map((value) => (value instanceof Fault ? 'fault' : value));
}

test.each<[string, CellReader, unknown, string[]]>([
  [
    '3 April 2026',
    readDate,
    '2026-04-03',
    [
      '03/04/2026',
      '3/4/26',
      '3.4.2026',
      '03-04-26',
      '3-Apr-26',
      '3rd April 2026',
      'Friday, 3rd of April 2026',
      'April 3, 2026',
      '2026-04-03',
      '2026/4/3',
      '20260403',
      '46115',
      '46115.75',
      '03/04/2026 14:30',
      '3 Apr 2026 2:30 PM',
      '2026-04-03T09:00:00',
      '2026-04-02T23:30:00Z',
      '2026-04-03 00:30:00 +01:00',
      '03APR2026',
    ],
  ],
  ['a date last century', readDate, '1998-09-01', ['1/9/98', '1 Sept 98']],
  ['no date', readDate, undefined, ['N/A', '-', 'never', '00/01/1900', '0000-00-00']],
  [
    'not a date',
    readDate,
    'fault',
    [
      '31/02/2026',
      '29/02/2025',
      '04/13/2026',
      '2019',
      'April 2026',
      'Apr-26',
      '3/4',
      '3/4/202',
      '030426',
      'soon',
      '1775174400',
    ],
  ],
  [
    '£1,250.50',
    readPence,
    125_050,
    [
      '1250.5',
      '£1,250.50',
      '£ 1 250,50',
      '1.250,50',
      '1250.50 GBP',
      '1.2505e+03',
      '1250.4999999999998',
      '１２５０.５',
      '1250.5000',
    ],
  ],
  ['no amount', readPence, undefined, ['-', '£ -', 'n/a']],
  [
    'not an amount',
    readPence,
    'fault',
    [
      '-5',
      '(5.00)',
      '5-',
      '-£5',
      '1.250',
      '14.505',
      '$14',
      '€14',
      '1,25,0',
      'NaN',
      'about 14',
      '14 15',
      '10%',
    ],
  ],
  ['a count', readWholeNumber, 1200, ['1200', '1,200', '1200.0', '1.2E+03']],
  ['not a count', readWholeNumber, 'fault', ['1.5', '1.000', 'lots']],
  ['a pay day', readPayDay, 1, ['1st', '01', '1st of the month']],
  ['not an id', readId, 'fault', ['0', '-3', 'C12', '1.23E+11', '9999999999999']],
  ['yes', readFlag, true, ['Yes', 'Y', 'TRUE', '1', '-1', '1.0', '✓']],
  ['no', readFlag, false, ['No', 'n', 'FALSE', '0']],
  ['neither yes nor no', readFlag, 'fault', ['maybe', '2', 'constructor']],
  ['yearly', readPayFrequency, 'Yearly', ['Annual', 'YEARLY', 'p.a.']],
  ['a repair', readTypeOfWork, 'Repair', ['repair', 'Breakdown']],
  [
    'a mobile number',
    readPhone,
    '07700 900123',
    ['7700900123', '7700900123.0', '7700 900123', '07700 900123', "'07700 900123", '="07700 900123"'],
  ],
  ['an international number', readPhone, '+44 7700 900123', ['447700900123', "'+44 7700 900123"]],
  ['rounded by Excel', readCode, 'fault', ['2.12E+27', '2,12E+27', '2E+27', '2120345678901230000000000000']],
  ['a rounded phone number', readPhone, 'fault', ['7.7009E+09']],
  ['a code with an E', readCode, '12E34', ['12E34']],
  ['the same name', readText, 'Siân Lee', [' Sia\u0302n\u00a0Lee\0 ']],
  ['a name with its own apostrophe', readText, "'t Hart", ["'t Hart"]],
])('each spelling of %s reads the same', (_what, read, value, cells) => {
  expect(readAll(read, cells)).toEqual(cells.map(() => value));
});

test('any day and any amount read back from the ways that they are written', async () => {
  const patterns = ['d/M/yyyy', 'dd.MM.yy', 'd-MMM-yy', 'cccc d MMMM yyyy', 'yyyy-MM-dd'];
  await fc.assert(
    fc.property(fc.integer({ min: -20_000, max: 3000 }), fc.nat(), (days, pence) => {
      const day = addDays(context.today, days);
      expect(
        readAll(
          readDate,
          patterns.map((pattern) => formatDay(day, pattern)),
        ),
      ).toEqual(patterns.map(() => day));
      expect(readAll(readPence, [formatPounds(pence), String(pence / 100)])).toEqual([pence, pence]);
    }),
    { seed: 6 },
  );
});
