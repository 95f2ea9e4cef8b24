import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { acceptedFaults, eachReleased, exactFaults, sentFaults } from './compare.ts';
import type { Compare } from './compare.ts';
import { shapeOf, structureOf } from './schema.ts';

type Case = [change: string, released: z.ZodType, today: z.ZodType, faults: string[]];

const [text, whole] = [z.string(), z.int()];
const row = z.object({ id: whole, name: text });
const sheet = z.object({ kind: z.literal('sheet'), work: text });
const notice = z.object({ kind: z.literal('notice'), defect: text });
const quote = z.object({ kind: z.literal('quote') });
const [two, three] = [z.enum(['a', 'b']), z.enum(['a', 'b', 'c'])];

function compares(compare: Compare, io: 'input' | 'output', cases: Case[]) {
  test.each(cases)('%s', (_change, released, today, faults) => {
    expect(compare('it', structureOf(released, io), structureOf(today, io))).toEqual(faults);
  });
}

describe('what the server sends', () => {
  compares(sentFaults, 'output', [
    ['may gain a field', row, row.extend({ more: text }), []],
    ['may gain a label', row, row.extend({ name: text.meta({ title: 'Name', default: '' }) }), []],
    ['may stop being null', text.nullable(), text, []],
    ['may stop using a value', three, two, []],
    ['may reorder a union', z.union([sheet, notice]), z.union([notice, sheet]), []],
    ['may not lose a field', z.array(row), z.array(row.omit({ name: true })), ['it[].name: has gone']],
    ['may not lose part of a tuple', z.tuple([row, whole]), z.tuple([row]), ['it[1]: has gone']],
    ['may not change a type', row, row.extend({ id: text }), ['it.id: may now be any string']],
    ['may not gain decimals', whole, z.number(), ['it: may now be any number']],
    ['may not change a format', z.iso.date(), z.iso.datetime(), ['it: may now be any string']],
    ['may not become optional', row, row.partial({ name: true }), ['it.name: may now be left out']],
    ['may not become nullable', text, text.nullable(), ['it: may now be any null']],
    [
      'may not become anything',
      row,
      z.unknown(),
      ['it: may now be any value', 'it: is no longer any object'],
    ],
    ['may not become always null', text.nullable(), z.null(), ['it: no longer holds a value']],
    [
      'may not hide a loss behind a gain',
      z.union([sheet, notice]),
      z.union([sheet, quote]),
      ['it: may now be "quote"', 'it: is no longer "notice"'],
    ],
    ['may not gain a value', two.nullable(), three.nullable(), ['it: may now be "c"']],
    ['may not become free text', two, text, ['it: may now be any string']],
    [
      'may not gain a member',
      z.union([sheet, notice]),
      z.union([sheet, quote, notice]),
      ['it: may now be "quote"'],
    ],
    ['may not lose a member', z.union([sheet, notice]), sheet, ['it: is no longer "notice"']],
    [
      'may not lose a field by passing for a smaller member',
      z.union([row, row.pick({ id: true })]),
      z.union([row.omit({ name: true }), row.pick({ id: true })]),
      ['it.name: has gone'],
    ],
  ]);
});

describe('what the server accepts', () => {
  compares(acceptedFaults, 'input', [
    ['may gain an optional field', row, row.extend({ more: text.optional() }), []],
    ['may gain a field with a default', row, row.extend({ more: text.default('') }), []],
    ['may become optional', row, row.partial(), []],
    ['may gain a value or null', two, three.nullable(), []],
    ['may widen its limits', whole.positive().max(9), z.number().min(0).multipleOf(0.001), []],
    ['may not gain a required field', row, row.extend({ more: text }), ['it.more: is now required']],
    ['may not lose a field', row, row.omit({ name: true }), ['it.name: has gone']],
    ['may not lose a value', three, two, ['it: no longer takes "c"']],
    ['may not refuse null', text.nullable(), text, ['it: no longer takes any null']],
    ['may not refuse decimals', z.number(), whole, ['it: no longer takes any number']],
    ['may not refuse unknown fields', row, row.strict(), ['it: has a tighter rule on unknown fields']],
    ['may not refuse zero', whole.min(0), whole.positive(), ['it: has a tighter minimum']],
    ['may not gain a maximum', whole, whole.max(9), ['it: has a tighter maximum']],
    ['may not take less text', text.max(9), text.max(8), ['it: has a tighter greatest length']],
    ['may not need more items', z.array(text), z.array(text).min(1), ['it: has a tighter least length']],
    [
      'may not need a coarser step',
      z.number().multipleOf(0.5),
      z.number().multipleOf(1),
      ['it: has a tighter step'],
    ],
    ['may not gain a pattern', text, text.regex(/a/), ['it: has a tighter pattern']],
    ['may not gain a format', text, z.uuid(), ['it: has a tighter format']],
    ['may not change a default', whole.default(1), whole.default(2), ['it default: was 1, and is now 2']],
  ]);
});

describe("an operation's arguments", () => {
  compares(exactFaults, 'input', [
    ['may be reordered', row, z.object({ name: text, id: whole }), []],
    [
      'may not gain an optional field',
      row,
      row.extend({ more: text.optional() }),
      ['it.more: is new or looser'],
    ],
    ['may not gain a value', two, three, ['it: is new or looser']],
    ['may not lose a value', three, two, ['it: no longer takes "c"']],
  ]);
});

describe('real values', () => {
  const released = [{ id: 1, note: null, rows: [{ name: 'Fan' }] }];
  const faultsOf = (...today: unknown[]) => sentFaults('it', shapeOf(released), shapeOf(today));

  test('may gain a field, or fill one that was null', () => {
    expect(faultsOf({ ...released[0], note: 'Rang twice', more: true })).toEqual([]);
  });

  test('may not change type, lose their rows, or lose a field from some rows', () => {
    expect(faultsOf({ ...released[0], id: '1' })).toEqual(['it.id: may now be any string']);
    expect(faultsOf({ ...released[0], rows: [] })).toEqual(['it.rows[]: is no longer any object']);
    expect(faultsOf({ ...released[0], rows: [{ name: 'Fan' }, {}] })).toEqual([
      'it.rows[].name: may now be left out',
    ]);
  });
});

test('a whole schema may be added, but not removed', () => {
  expect(eachReleased({ old: {} }, { added: {} }, sentFaults)).toEqual(['old: has gone']);
});

test('a schema that cannot be read does not pass', () => {
  expect(() => acceptedFaults('it', { type: 'string' }, { allOf: [] })).toThrow('cannot read allOf');
});
