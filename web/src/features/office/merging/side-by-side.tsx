import { Anchor, Badge, Text, VisuallyHidden } from '@mantine/core';
import type { MergeOutcome } from '@pilotlight/sync-protocol/wire/merging';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { MergeKind } from './kinds.ts';
import { linesOf } from './lines.ts';
import type { Cell } from './lines.ts';
import classes from './side-by-side.module.css';

function Value({ cell: { text, fate } }: { cell: Cell }): ReactNode {
  if (!text)
    return (
      <Text span inherit c="dimmed">
        <span aria-hidden>—</span>
        <VisuallyHidden>Empty</VisuallyHidden>
      </Text>
    );
  const isLost = fate === 'Overruled';
  return (
    <>
      {isLost ? <s>{text}</s> : text}
      {fate && (
        <Badge color={isLost ? 'orange' : 'green'} className={classes.fate}>
          {fate}
        </Badge>
      )}
    </>
  );
}

interface Props<Row> {
  kind: MergeKind<Row>;
  outcome: MergeOutcome<Row>;
}

export function SideBySide<Row extends { id: number }>({ kind, outcome }: Props<Row>): ReactNode {
  const heading = (fate: string, row: Row): ReactNode => (
    <th scope="col">
      <Text size="xs" c="dimmed">
        <b>{fate}</b> · {kind.noun} {row.id}
      </Text>
      <Anchor component={Link} to={kind.page(row.id)} fw={600} className="typed" display="block" mih={44}>
        {kind.nameOf(row)}
      </Anchor>
    </th>
  );
  return (
    <table className={classes.table}>
      <thead>
        <tr>
          <th scope="col">
            <VisuallyHidden>Field</VisuallyHidden>
          </th>
          {heading('Stays', outcome.kept)}
          {heading('Goes', outcome.gone)}
        </tr>
      </thead>
      <tbody>
        {linesOf(outcome, kind.fields).map(({ label, kept, gone, differs, becomes }) => (
          <tr key={label} data-differs={differs || undefined}>
            <th scope="row">{label}</th>
            <td className="typed">
              <Value cell={kept} />
              {becomes && (
                <Text inherit fw={600}>
                  Becomes {becomes}
                </Text>
              )}
            </td>
            <td className="typed">
              <Value cell={gone} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
