import { Paper, Table, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RowPage } from '../../../data/books.ts';
import { useIsCramped } from '../../../ui/narrow.ts';
import { Pages } from '../../../ui/pages.tsx';
import type { PagedView } from '../../../ui/pages.tsx';
import { Tick, TickPage } from '../../../ui/ticks.tsx';
import type { Ticks } from '../../../ui/use-ticks.ts';
import classes from './money.module.css';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** An amount lines up on the right. Neither it nor a short cell is ever broken over two lines. */
  kind?: 'amount' | 'short';
}

interface MoneyTableProps<Row> {
  label: string;
  page: RowPage<Row>;
  view: PagedView;
  keyOf: (row: Row) => string | number;
  columns: Column<Row>[];
  /** What a row says where there is no room for columns. */
  card: (row: Row) => { main: ReactNode; aside: ReactNode; below?: ReactNode };
  actions?: (row: Row) => ReactNode;
  ticking?: { ticks: Ticks<Row>; among: Row[]; label: (row: Row) => string };
}

export function Quiet({ children }: { children: ReactNode }): ReactNode {
  return children ? (
    <Text size="sm" c="dimmed" className="typed">
      {children}
    </Text>
  ) : null;
}

/** One page of rows: a table on a desktop, and cards on anything smaller. */
export function MoneyTable<Row>(props: MoneyTableProps<Row>): ReactNode {
  const { label, page, view, keyOf, columns, card, actions } = props;
  const ticking = props.ticking?.among.length ? props.ticking : undefined;
  const tick = (row: Row): ReactNode =>
    ticking?.among.includes(row) && (
      <Tick ticks={ticking.ticks} shown={ticking.among} row={row} label={ticking.label(row)} />
    );
  const buttons = (row: Row): ReactNode => <div className={classes.actions}>{actions?.(row)}</div>;

  const asCard = (row: Row): ReactNode => {
    const { main, aside, below } = card(row);
    return (
      <Paper component="li" key={keyOf(row)} withBorder className={classes.card}>
        <div className={classes.cardTop}>
          {tick(row)}
          <div className={classes.main}>{main}</div>
          <div className={classes.aside}>{aside}</div>
        </div>
        {below}
        {buttons(row)}
      </Paper>
    );
  };

  const asRow = (row: Row): ReactNode => (
    <Table.Tr key={keyOf(row)}>
      {ticking && <Table.Td>{tick(row)}</Table.Td>}
      {columns.map(({ title, cell, kind }) => (
        <Table.Td key={title} data-kind={kind} className={kind ? undefined : 'typed'}>
          {cell(row)}
        </Table.Td>
      ))}
      {actions && <Table.Td>{buttons(row)}</Table.Td>}
    </Table.Tr>
  );

  return (
    <>
      {useIsCramped() ? (
        <ul aria-label={label} className={classes.cards}>
          {page.rows.map(asCard)}
        </ul>
      ) : (
        <Paper withBorder>
          <Table.ScrollContainer minWidth={860} type="native">
            <Table
              aria-label={label}
              className={classes.table}
              verticalSpacing={6}
              horizontalSpacing="sm"
              highlightOnHover
              tabularNums
            >
              <Table.Thead>
                <Table.Tr h={44}>
                  {ticking && (
                    <Table.Td w={44}>
                      <TickPage ticks={ticking.ticks} shown={ticking.among} />
                    </Table.Td>
                  )}
                  {columns.map(({ title, kind }) => (
                    <Table.Th key={title} data-kind={kind}>
                      {title}
                    </Table.Th>
                  ))}
                  {actions && (
                    <Table.Th>
                      <VisuallyHidden>Actions</VisuallyHidden>
                    </Table.Th>
                  )}
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>{page.rows.map(asRow)}</Table.Tbody>
            </Table>
          </Table.ScrollContainer>
        </Paper>
      )}
      <Pages view={view} pages={page.pages} />
    </>
  );
}
