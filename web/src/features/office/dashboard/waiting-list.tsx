import { Button, SegmentedControl } from '@mantine/core';
import type { FollowUpList, FollowUpRow } from '@pilotlight/sync-protocol/wire/follow-up';
import { Fragment, useState } from 'react';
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

function useWaiting<List extends FollowUpList>(
  list: List,
  row: WaitingListProps<List>['children'],
  empty?: string,
): { total: number | undefined; failed: boolean; content: ReactNode } {
  const [shown, setShown] = useState(FIRST_ROWS);
  const { data, error, refetch } = useFollowUp(list, shown);
  const content = (
    <>
      <LoadFailure error={error} stale={data !== undefined} onRetry={refetch} />
      <Rows empty={data && empty}>{(data?.rows ?? []).slice(0, shown).map((each) => row(each))}</Rows>
      {data && shown < Math.min(data.total, MOST_SHOWN) && (
        <Button variant="subtle" size="compact-md" fz="sm" onClick={() => setShown(shown + MORE_AT_ONCE)}>
          Show more
        </Button>
      )}
    </>
  );
  return { total: data?.total, failed: error !== null, content };
}

/** A section that is there only while something waits in it, or when the server could not say. */
export function WaitingList<List extends FollowUpList>({
  title,
  list,
  actions,
  children,
}: WaitingListProps<List> & { actions?: ReactNode }): ReactNode {
  const { total, failed, content } = useWaiting(list, children);
  if (!total && !failed) return null;
  return (
    <Section title={title} count={total} actions={actions}>
      {content}
    </Section>
  );
}

interface View<List extends FollowUpList> {
  list: List;
  label: string;
  empty: string;
}

interface UndoableListProps<List extends FollowUpList> extends Omit<WaitingListProps<List>, 'list'> {
  waiting: View<List>;
  settled: View<List>;
}

/** A list whose rows move to a second view when they are dealt with, where that can be undone. It stays when empty. */
export function UndoableList<List extends FollowUpList>({
  title,
  waiting,
  settled,
  children,
}: UndoableListProps<List>): ReactNode {
  const [chosen, choose] = useState<string>(waiting.list);
  const first = useWaiting(waiting.list, children, waiting.empty);
  const second = useWaiting(settled.list, children, settled.empty);
  const views = [waiting, settled].map(({ list, label }) => ({ value: String(list), label }));
  return (
    <Section
      title={title}
      count={first.total}
      actions={<SegmentedControl aria-label="Show" data={views} value={chosen} onChange={choose} />}
    >
      <Fragment key={chosen}>{(chosen === waiting.list ? first : second).content}</Fragment>
    </Section>
  );
}
