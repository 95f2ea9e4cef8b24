import { Anchor, Group, Text, VisuallyHidden } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS, DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import type { DueMonths } from '@pilotlight/sync-protocol/wire/due';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { dueTotal, useDueMonths } from '../../../data/due.ts';
import { Loaded } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import classes from './due-chart.module.css';

type Counts = DueMonths['overdue'];

function inWords(counts: Counts): string {
  return DUE_KINDS.map((kind) => counted(counts[kind], DUE_KIND_LABELS[kind].toLowerCase())).join(', ');
}

/** What is overdue has no bar, since years of lapsed customers would dwarf every month. */
function Chart({ overdue, months }: DueMonths): ReactNode {
  const most = Math.max(...months.map(({ counts }) => dueTotal(counts)));
  if (most === 0 && dueTotal(overdue) === 0)
    return (
      <Text c="dimmed">
        Nothing is due. Give customers a last service date or a gas check date to fill this.
      </Text>
    );
  return (
    <>
      <ol className={classes.chart}>
        {months.map(({ from, to, counts }) => {
          const words = `${formatDay(from, 'LLLL yyyy')}: ${inWords(counts)}`;
          return (
            <li key={from}>
              <Link
                to={screens.due({ from, to })}
                className={`${classes.month} mantine-focus-auto`}
                title={words}
              >
                <span className={classes.name}>{formatDay(from, 'LLL')}</span>
                <span className={classes.track}>
                  {DUE_KINDS.map((kind) => (
                    <span
                      key={kind}
                      data-kind={kind}
                      style={{ flexBasis: `${(counts[kind] / (most || 1)) * 84}%` }}
                    />
                  ))}
                  <b>{dueTotal(counts).toLocaleString('en-GB')}</b>
                </span>
                <VisuallyHidden>{words}</VisuallyHidden>
              </Link>
            </li>
          );
        })}
      </ol>
      <Group gap="4px 16px" className={classes.key}>
        {DUE_KINDS.map((kind) => (
          <Text key={kind} size="sm" c="dimmed">
            <span data-kind={kind} /> {DUE_KIND_LABELS[kind]}
          </Text>
        ))}
        <Anchor component={Link} to={screens.due()} size="sm" ml="auto">
          Open the due list
        </Anchor>
      </Group>
    </>
  );
}

export function DueChart(): ReactNode {
  return <Loaded query={useDueMonths()}>{(data) => <Chart {...data} />}</Loaded>;
}
