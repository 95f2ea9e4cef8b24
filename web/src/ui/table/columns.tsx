import type { Field, FieldKind } from '@pilotlight/sync-protocol/records/described';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import { IconCheck, IconX } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './table.module.css';

export type ColumnFilter =
  | { kind: 'text'; hint?: string }
  | { kind: 'id' | 'number' | 'pounds' | 'day' }
  | { kind: 'choice'; options: [value: string, label: string][] };

export interface Column<Row> {
  /** Its name in REST, as a filter and for `sortBy`. */
  name: string;
  title: string;
  /** Keep it to plain elements: hundreds are made each second while the table scrolls. */
  cell: (row: Row) => ReactNode;
  /** A column with a filter can also be sorted. */
  filter?: ColumnFilter;
  widthPx?: number;
  align?: 'right' | 'center';
}

function YesOrNo({ yes }: { yes: boolean }): ReactNode {
  const Mark = yes ? IconCheck : IconX;
  return (
    <Mark size={yes ? 18 : 14} className={classes.flag} data-yes={yes} aria-label={yes ? 'Yes' : 'No'} />
  );
}

const TEXT_WIDTHS_PX: Partial<Record<FieldKind, number>> = { email: 220, prose: 300 };
const YES_OR_NO: ColumnFilter = {
  kind: 'choice',
  options: [
    ['1', 'Yes'],
    ['0', 'No'],
  ],
};

function looksOf(kind: FieldKind): Omit<Column<never>, 'name' | 'title'> {
  switch (kind) {
    case 'day':
      return { cell: formatDay, filter: { kind: 'day' } };
    case 'flag':
      return { cell: (yes) => <YesOrNo yes={yes} />, filter: YES_OR_NO };
    case 'number':
      return { cell: (value) => value, filter: { kind: 'number' }, align: 'right' };
    case 'pence':
      return {
        cell: (pence: number | null) => pence !== null && formatPounds(pence),
        filter: { kind: 'pounds' },
        align: 'right',
      };
    default:
      return {
        cell: (text: string | null) => text?.replace(/,?\s*\n\s*/g, ', '),
        filter: { kind: 'text' },
        widthPx: TEXT_WIDTHS_PX[kind],
      };
  }
}

/** A column for each field, drawn and filtered as its kind is unless `own` says otherwise. */
export function fieldColumns<Row>(fields: Field[], own: Record<string, Partial<Column<Row>>>): Column<Row>[] {
  return fields.map(({ name, heading, kind }) => {
    const looks = looksOf(kind);
    const cell = (row: Row): ReactNode => looks.cell(row[name as keyof Row] as never);
    return { name: restName(name), title: heading, ...looks, cell, ...own[name] };
  });
}

export function actionColumn<Row>(name: string, title: string, cell: Column<Row>['cell']): Column<Row> {
  return { name, title, cell, widthPx: title.length > 6 ? 72 : 52, align: 'center' };
}

type RowActionProps = { icon: Icon; label: string } & ({ to: string } | { onClick: () => void });

/** A cell's link or button. */
export function RowAction({ icon: Picture, label, ...act }: RowActionProps): ReactNode {
  const shared = {
    className: classes.action,
    title: label,
    'aria-label': label,
    children: <Picture size={18} stroke={1.7} />,
  };
  return 'to' in act ? <Link {...shared} {...act} /> : <button type="button" {...shared} {...act} />;
}
