import { Stack, Table, Text, Title } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ImportRefusal, ImportResult } from '@pilotlight/sync-protocol/wire/import';
import type { ReactNode } from 'react';
import { counted } from '../../../ui/wording.ts';
import classes from './import.module.css';

interface RowListProps {
  title: string;
  advice?: string;
  head: string[];
  body: ReactNode[][];
  more?: number;
}

function RowList({ title, advice, head, body, more = 0 }: RowListProps): ReactNode {
  if (body.length === 0) return null;
  return (
    <Stack gap={6}>
      <Title order={4} size="h3">
        {title}
      </Title>
      {advice && <Text size="sm">{advice}</Text>}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it */}
      <section className={classes.rows} aria-label={title} tabIndex={0}>
        <Table stickyHeader className="typed" data={{ head, body }} />
      </section>
      {more > 0 && (
        <Text size="sm" c="dimmed">
          These are the first {body.length}. There are {more.toLocaleString('en-GB')} more.
        </Text>
      )}
    </Stack>
  );
}

export function ProblemList({
  problems = [],
  moreProblems = 0,
  advice,
}: Omit<ImportRefusal, 'detail'> & { advice?: string }): ReactNode {
  return (
    <RowList
      title={counted(problems.length + moreProblems, 'problem')}
      advice={advice}
      head={['Row', 'Column', 'What is wrong']}
      body={problems.map(({ row, column, message }) => [row, column || '–', message])}
      more={moreProblems}
    />
  );
}

export function UnassignedList({
  unassigned = [],
  moreUnassigned = 0,
  advice,
}: ImportResult & { advice: string }): ReactNode {
  return (
    <RowList
      title={`${counted(unassigned.length + moreUnassigned, 'coming job')} with no engineer`}
      advice={advice}
      head={['Row', 'Date', 'Customer', 'Named']}
      body={unassigned.map(({ row, date, customer, engineer }) => [
        row,
        formatDay(date),
        customer,
        engineer || '–',
      ])}
      more={moreUnassigned}
    />
  );
}
