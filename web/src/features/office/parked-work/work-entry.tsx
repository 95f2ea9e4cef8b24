import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { formatDay, formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { OperationLabel } from '@pilotlight/sync-protocol/wire/push';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FIRST_ROWS } from '../../../data/attention.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import type { Newest } from '../../../data/parked.ts';
import { LoadFailure } from '../../../ui/states.tsx';

const SHOWN_AT_A_TIME = 50;

export function placeOf({ customer, address, date }: OperationLabel): string {
  return [customer, address, formatDay(date)].filter(Boolean).join(' · ');
}

interface WorkEntryProps {
  work: {
    title: string;
    text: string;
    authorName: string;
    label: OperationLabel;
    workReportId: number | null;
  };
  at: number;
  actions: ReactNode;
  children?: ReactNode;
}

/** Something that came from a device, in words that stand without its job. */
export function WorkEntry({ work, at, actions, children }: WorkEntryProps): ReactNode {
  return (
    <Group component="li" align="flex-start" gap="xs" pt="sm" style={{ borderTop: '1px solid var(--line)' }}>
      <Stack gap={6} flex="1 1 20rem" miw={0} className="typed">
        <div>
          <Text fw={600}>{work.title}</Text>
          <Text size="sm" c="dimmed">
            From {work.authorName}, {formatMoment(at)}
          </Text>
          <Text size="sm" c="dimmed">
            {placeOf(work.label)}{' '}
            {work.workReportId !== null && (
              <Anchor component={Link} to={screens.job(work.workReportId)} underline="always" inherit>
                Job {work.workReportId}
              </Anchor>
            )}
          </Text>
        </div>
        {work.text && <Text>{work.text}</Text>}
        {children}
      </Stack>
      <Group gap="xs">{actions}</Group>
    </Group>
  );
}

/** How many entries to show, and a way to show more. */
export function useShownCount(): [number, () => void] {
  const [count, setCount] = useState(FIRST_ROWS);
  return [count, () => setCount(count + SHOWN_AT_A_TIME)];
}

interface WorkEntriesProps<Row> {
  query: Newest<Row>;
  shown: Row[];
  onMore: () => void;
  children: (row: Row) => ReactNode;
}

export function WorkEntries<Row extends { id: number }>({
  query,
  shown,
  onMore,
  children,
}: WorkEntriesProps<Row>): ReactNode {
  return (
    <>
      <LoadFailure error={query.error} stale onRetry={query.refetch} />
      <Stack component="ul" gap="sm" m={0} p={0}>
        {shown.map((row) => (
          <Fragment key={row.id}>{children(row)}</Fragment>
        ))}
      </Stack>
      {shown.length < (query.data?.[1] ?? 0) && (
        <Button variant="subtle" onClick={onMore}>
          Show more
        </Button>
      )}
    </>
  );
}

/** A fault must not pass for an empty list. Having no connection is left for the rest of the page to say. */
export function UnlessOffline<Row>({ query: { error, refetch } }: { query: Newest<Row> }): ReactNode {
  return isOutOfTouch(error) ? null : <LoadFailure error={error} onRetry={refetch} />;
}
