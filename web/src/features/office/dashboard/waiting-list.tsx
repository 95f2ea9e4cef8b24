import { Button } from '@mantine/core';
import type { FollowUpList, FollowUpRow } from '@pilotlight/sync-protocol/wire/follow-up';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { FIRST_ROWS } from '../../../data/attention.ts';
import { useFollowUp } from '../../../data/follow-up.ts';
import { Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure } from '../../../ui/states.tsx';

const MORE_AT_ONCE = 25;
/** The largest page that the server gives. */
const MOST_SHOWN = 1000;

interface WaitingListProps<List extends FollowUpList> {
  title: string;
  list: List;
  children: (row: FollowUpRow<List>) => ReactNode;
}

/** A section that is there only while something waits in it, or when the server could not say. */
export function WaitingList<List extends FollowUpList>({
  title,
  list,
  children,
}: WaitingListProps<List>): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  const { data, error, refetch } = useFollowUp(list, shown);
  if (!data?.total && !error) return null;
  return (
    <Section title={title} count={data?.total}>
      <LoadFailure error={error} stale={data !== undefined} onRetry={refetch} />
      <Rows>{(data?.rows ?? []).slice(0, shown).map((row) => children(row))}</Rows>
      {data && shown < Math.min(data.total, MOST_SHOWN) && (
        <Button variant="subtle" size="compact-md" fz="sm" onClick={() => setShown(shown + MORE_AT_ONCE)}>
          Show more
        </Button>
      )}
    </Section>
  );
}
