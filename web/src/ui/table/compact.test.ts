import { expect, test } from 'vitest';
import type { Column } from './columns.tsx';
import { compactColumns } from './compact.ts';

const ALL: Column<object>[] = ['id', 'title', 'address'].map((name) => ({
  name,
  title: name,
  widthPx: 200,
  cell: () => name,
}));

test('a compact set has its own order and widths, and leaves the full table as it was', () => {
  const columns = compactColumns(ALL, { address: {}, id: { widthPx: 96 } });
  expect(columns.map(({ cell, widthPx }) => [cell({}), widthPx])).toEqual([
    ['address', undefined],
    ['id', 96],
  ]);
  expect(ALL.map(({ widthPx }) => widthPx)).toEqual([200, 200, 200]);
});
