import { expect, test } from 'vitest';
import * as z from 'zod';
import { restRecord } from '../wire/rest.ts';
import {
  blankOf,
  field,
  fieldsOf,
  labelsOf,
  visibleFields,
  withDefaults,
  withoutOfficeFields,
} from './described.ts';
import { choice, day, flag, pence, text } from './fields.ts';

const meter = z.object({
  make: field(text, 'Make of Meter', { heading: 'Make' }),
  serial: field(text, 'Serial', { kind: 'code' }),
  units: field(choice(['metric', 'imperial']), 'Units'),
  inUse: field(flag, 'In Use', { blank: true }),
  rentPence: field(pence, 'Rent', { officeOnly: true }),
  lastRead: day.nullable(),
});

test('a field is described by what is said of it, and otherwise by its name and type', () => {
  expect(fieldsOf(meter).map(({ label, heading, kind, blank }) => [label, heading, kind, blank])).toEqual([
    ['Make of Meter', 'Make', 'text', ''],
    ['Serial', 'Serial', 'code', ''],
    ['Units', 'Units', 'choice', 'metric'],
    ['In Use', 'In Use', 'flag', true],
    ['Rent', 'Rent', 'pence', 0],
    ['Last read', 'Last read', 'day', null],
  ]);
});

test('a description follows its field into another record, and does not spread to fields of the same type', () => {
  expect(labelsOf(meter.pick({ make: true }).extend({ model: text }))).toEqual({
    make: 'Make of Meter',
    model: 'Model',
  });
});

test('an engineer gets no office-only field, and nobody gets a column that the record does not name', () => {
  const row = { ...blankOf(meter), rentPence: 500, secret: 'x' };
  expect(Object.keys(visibleFields(meter, row, false))).toEqual([
    'make',
    'serial',
    'units',
    'inUse',
    'lastRead',
  ]);
  expect(visibleFields(meter, row, true)).toEqual({ ...blankOf(meter), rentPence: 500 });
});

test.each([
  ['made nullable', meter.shape.rentPence.nullable()],
  ['made optional', meter.shape.rentPence.optional()],
  ['given another rule', meter.shape.rentPence.max(900)],
  ['labelled again', field(meter.shape.rentPence, 'Standing Charge')],
])('an office-only field stays so when it is %s', (_, rentPence) => {
  expect(visibleFields(z.object({ rentPence }), { rentPence: 500 }, false)).toEqual({});
});

test('an office-only field is left out of a REST reply, however deep it lies', () => {
  const rest = restRecord(meter);
  const reply = z.tuple([
    z.array(rest.reply),
    z.object({ spare: rest.partialReply.nullable(), either: z.union([z.string(), meter]), rent: z.int() }),
  ]);
  const row = { ...blankOf(meter), rentPence: 500 };
  const { rent, ...shown } = rest.write(row);
  expect(rent).toBe(5);
  expect(
    withoutOfficeFields(reply, [[rest.write(row)], { spare: rest.write(row), either: row, rent: 1 }]),
  ).toStrictEqual([[shown], { spare: shown, either: visibleFields(meter, row, false), rent: 1 }]);
});

test('defaults fill only what is missing, and never an office-only field', () => {
  const stored = { meters: [{ make: 'Tern', inUse: false, lastRead: null, later: 1 }] };
  expect(withDefaults(z.object({ meters: z.array(meter), spares: z.array(meter) }), stored)).toStrictEqual({
    meters: [{ make: 'Tern', serial: '', units: 'metric', inUse: false, lastRead: null, later: 1 }],
    spares: [],
  });
  expect(stored.meters[0]).not.toHaveProperty('serial');
});
