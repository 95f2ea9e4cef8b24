import type { Column } from './columns.tsx';

/** Columns by name, in their order, with what differs from the full table. Those with no width share what is left. */
export type CompactSet<Row> = Record<string, Pick<Partial<Column<Row>>, 'widthPx' | 'cell'>>;

/** A few columns that fit the window, to be had in place of them all. */
export interface Compact<Row> {
  set: CompactSet<Row>;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function compactColumns<Row>(all: Column<Row>[], set: CompactSet<Row>): Column<Row>[] {
  return Object.entries(set).flatMap(([name, own]) => {
    const column = all.find((each) => each.name === name);
    return column ? { ...column, widthPx: undefined, ...own } : [];
  });
}
