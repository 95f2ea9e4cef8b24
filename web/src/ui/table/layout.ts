import { readLocalStorageValue } from '@mantine/hooks';
import { useDataTableColumns } from 'mantine-datatable';
import type { DataTableColumn } from 'mantine-datatable';
import { useMemo } from 'react';
import type { PointerEvent } from 'react';

export const COLUMN_WIDTH_PX = { least: 30, usual: 150, most: 1500 };

export type Layout<Row> = ReturnType<typeof useDataTableColumns<Row>> & { key: string };

/** The library's storage key, which starts with the choices that 0.1.0 kept under its own. */
function storageKey(name: string): string {
  const key = `pilotlight.table.${name}`;
  const released = readLocalStorageValue<{ hidden: string[]; widthsPx: Record<string, number> } | undefined>({
    key: `pilotlight.preference.${name}`,
  });
  if (released && !readLocalStorageValue({ key: `${key}-columns-width` })) {
    const toggles = released.hidden.map((accessor) => ({ accessor, toggled: false }));
    const widths = Object.entries(released.widthsPx).map(([accessor, px]) => ({ [accessor]: `${px}px` }));
    localStorage.setItem(`${key}-columns-toggle`, JSON.stringify(toggles));
    localStorage.setItem(`${key}-columns-width`, JSON.stringify(widths));
  }
  return key;
}

/** The widths and hidden columns that this browser keeps. Tables that share a name must have the same columns. */
export function useLayout<Row>(name: string, columns: DataTableColumn<Row>[]): Layout<Row> {
  const key = useMemo(() => storageKey(name), [name]);
  return { key, ...useDataTableColumns({ key, columns, getInitialValueInEffect: false }) };
}

/** Otherwise a drag that ends over its own heading would count as a click there, and sort. */
export function holdResizeHandle({ target, pointerId }: PointerEvent): void {
  (target as Element).closest('.mantine-datatable-header-resizable-handle')?.setPointerCapture(pointerId);
}
