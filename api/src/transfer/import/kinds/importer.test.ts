import { field, fieldsOf } from '@pilotlight/sync-protocol/records/described';
import { choice, day, flag, pence, text } from '@pilotlight/sync-protocol/records/fields';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { glossaryOf } from '../headings/glossary.ts';
import { importFields, isOurExport } from './importer.ts';

const FIELDS = fieldsOf(
  z.object({
    meterNumber: field(text, 'Meter Number', { kind: 'code' }),
    units: field(choice(['', 'Metric', 'Imperial']), 'Units'),
    prepaid: field(flag, 'Prepaid'),
    rentPence: field(pence, 'Rent'),
    lastRead: field(day.nullable(), 'Last Read'),
  }),
);

test.each([
  ['meter no.', '00417', '00417'],
  ['UNITS', ' metric', 'Metric'],
  ['Units', 'litres', { message: 'is not one of Metric, Imperial.' }],
  ['Prepaid', 'Y', true],
  ['Rent (£)', '£1,250.50', 125_050],
  ['lastRead', '03/04/2026', '2026-04-03'],
])(
  'a field that the import knows nothing of is found under "%s", and reads "%s" as its kind',
  (heading, cell, value) => {
    const found = glossaryOf(importFields(FIELDS, {}))(heading);
    expect(found?.field.read(cell, { today: '2026-07-01', sawDateOrder() {}, note() {} })).toEqual(value);
  },
);

test('an export from before a field was added is still known as ours', () => {
  expect(isOurExport(FIELDS, 'units', new Set(['meterNumber', 'units']))).toBe(true);
  expect(isOurExport(FIELDS, 'units', new Set(['units', 'prepaid']))).toBe(false);
});
