import { field } from '@pilotlight/sync-protocol/records/described';
import { text } from '@pilotlight/sync-protocol/records/fields';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { shapeOf } from './pack-shape.ts';

const shapeWith = (row: z.ZodRawShape, lists = {}) =>
  shapeOf(z.object({ rows: z.array(z.object(row)), ...lists }));

test('devices fetch afresh for a new field, a new list or a field that engineers lose, and not for a new label', () => {
  const shapes = [
    shapeWith({ make: text }),
    shapeWith({ make: text, model: text }),
    shapeWith({ make: text }, { spares: z.array(text) }),
    shapeWith({ make: field(text, 'Make', { officeOnly: true }) }),
  ];
  expect(new Set(shapes).size).toBe(shapes.length);
  expect(shapeWith({ make: field(text, 'Maker') })).toBe(shapes[0]);
});
