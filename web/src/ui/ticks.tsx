import { Button, Checkbox } from '@mantine/core';
import type { CheckboxProps } from '@mantine/core';
import { useId } from 'react';
import type { ReactNode } from 'react';
import type { Ticks } from './use-ticks.ts';
import classes from './ticks.module.css';

function TickBox(props: CheckboxProps): ReactNode {
  const id = useId();
  return (
    <label htmlFor={id} className={classes.tick}>
      <Checkbox id={id} {...props} />
    </label>
  );
}

interface TickProps<Row> {
  ticks: Ticks<Row>;
  label: string;
  /** The rows on this page, in order. */
  shown: Row[];
}

export function Tick<Row>({ ticks, label, shown, row }: TickProps<Row> & { row: Row }): ReactNode {
  return (
    <TickBox
      aria-label={label}
      checked={ticks.has(row)}
      onChange={({ nativeEvent }) => ticks.toggle(row, (nativeEvent as MouseEvent).shiftKey ? shown : [])}
    />
  );
}

export function TickPage<Row>({ ticks, shown }: Omit<TickProps<Row>, 'label'>): ReactNode {
  const all = shown.every(ticks.has);
  return (
    <TickBox
      aria-label="Tick all on this page"
      checked={all}
      indeterminate={!all && shown.some(ticks.has)}
      onChange={() => ticks.set(shown, !all)}
    />
  );
}

interface TickBarProps<Row> extends Omit<TickProps<Row>, 'label'> {
  /** Buttons for what can be done with them. */
  children: ReactNode;
}

/** Stays in sight while anything is ticked, and owns up to the ticks that cannot be seen. */
export function TickBar<Row>({ ticks, shown, children }: TickBarProps<Row>): ReactNode {
  const { length } = ticks.rows;
  if (length === 0) return null;
  const unseen = length - shown.filter(ticks.has).length;
  return (
    <section className={classes.bar} aria-label="Ticked">
      <output className={classes.count}>
        {length.toLocaleString('en-GB')} ticked
        {unseen > 0 && `, ${unseen.toLocaleString('en-GB')} not on this page`}
      </output>
      <Button variant="subtle" color="gray" px="xs" onClick={() => ticks.only([])}>
        Clear
      </Button>
      <div className={classes.actions}>{children}</div>
    </section>
  );
}
