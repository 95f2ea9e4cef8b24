import { Table } from '@mantine/core';
import { GROUPING_WORDS } from '@pilotlight/sync-protocol/rules/reports';
import type { ReportColumn } from '@pilotlight/sync-protocol/rules/reports';
import type { Figures, Grouping, ReportRow } from '@pilotlight/sync-protocol/wire/reports';
import type { ReactNode } from 'react';
import { formatFigure } from './figures.ts';
import classes from './reports.module.css';

interface TableProps {
  by: Grouping;
  columns: ReportColumn[];
  rows: ReportRow[];
  total: Figures;
}

export function ReportTable({ by, columns, rows, total }: TableProps): ReactNode {
  const heading = GROUPING_WORDS[by];
  const line = ({ label, figures }: ReportRow, at?: number): ReactNode => (
    <Table.Tr key={at}>
      <Table.Th scope="row">{label}</Table.Th>
      {columns.map(({ name, unit }) => (
        <Table.Td key={name}>{formatFigure(unit, figures[name])}</Table.Td>
      ))}
    </Table.Tr>
  );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <section className={classes.scroller} aria-label={`Figures by ${heading.toLowerCase()}`} tabIndex={0}>
      <Table className={classes.table} tabularNums>
        <Table.Thead>
          <Table.Tr>
            {[heading, ...columns.map(({ label }) => label)].map((label) => (
              <Table.Th key={label} scope="col">
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>{rows.map(line)}</Table.Tbody>
        <Table.Tfoot>{line({ label: 'Total', figures: total })}</Table.Tfoot>
      </Table>
    </section>
  );
}
