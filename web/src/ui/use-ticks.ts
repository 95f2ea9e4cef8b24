import { useRef, useState } from 'react';

export interface Ticks<Row> {
  /** On any page, in the order that they were ticked. */
  rows: Row[];
  has: (row: Row) => boolean;
  set: (rows: Row[], ticked: boolean) => void;
  only: (rows: Row[]) => void;
  /** With `among`, as for a shift-click, the rows back to the last one toggled go the same way. */
  toggle: (row: Row, among?: Row[]) => void;
}

/** The rows of a list that are ticked. One that `isListed` turns down has left the list, and stops counting. */
export function useTicks<Row>(
  keyOf: (row: Row) => string | number,
  isListed: (row: Row) => boolean = () => true,
): Ticks<Row> {
  const keyed = (rows: Row[]): Map<string | number, Row> => new Map(rows.map((row) => [keyOf(row), row]));
  const [ticked, setTicked] = useState(() => keyed([]));
  const lastKey = useRef<string | number>(null);
  const has = (row: Row): boolean => ticked.has(keyOf(row));
  const set = (rows: Row[], on: boolean): void =>
    setTicked((before) => {
      const changed = keyed(rows);
      return new Map(on ? [...before, ...changed] : [...before].filter(([key]) => !changed.has(key)));
    });
  return {
    rows: [...ticked.values()].filter(isListed),
    has,
    set,
    only: (rows) => setTicked(keyed(rows)),
    toggle(row, among = []) {
      const ends = [keyOf(row), lastKey.current].map((key) => among.findIndex((each) => keyOf(each) === key));
      lastKey.current = keyOf(row);
      set(ends.includes(-1) ? [row] : among.slice(Math.min(...ends), Math.max(...ends) + 1), !has(row));
    },
  };
}
