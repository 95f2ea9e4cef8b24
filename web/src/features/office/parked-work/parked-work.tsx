import { Button, Text } from '@mantine/core';
import type { ParkedItem } from '@pilotlight/sync-protocol/wire/parked';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { dismissParked, useParked } from '../../../data/parked.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { Section } from '../../../ui/section.tsx';
import { AcceptButton, WhatAcceptingDoes } from './accept-call-out.tsx';
import { AttachDialog } from './attach-dialog.tsx';
import { ParkedPhoto } from './parked-photo.tsx';
import { UnlessOffline, useShownCount, WorkEntries, WorkEntry } from './work-entry.tsx';

const LISTS = {
  waiting: {
    title: 'Parked work',
    advice: 'Engineers sent this work, but it could not go on its job. Attach it to a job, or dismiss it.',
  },
  dismissed: {
    title: 'Dismissed work',
    advice: 'This was dismissed from the dashboard. It can still be attached to a job.',
  },
};

function ParkedEntry({ item, onAttach }: { item: ParkedItem; onAttach: () => void }): ReactNode {
  const actions = (
    <>
      <AcceptButton item={item} />
      <Button variant="light" onClick={onAttach}>
        Attach to a job
      </Button>
      {item.state === 'waiting' && (
        <ConfirmedButton
          verb="Dismiss"
          subject={`${item.title} from ${item.authorName}`}
          warning="This will leave the dashboard without going on a job. It is kept in Settings, under Devices."
          act={() => dismissParked(item.id)}
          outcome="Dismissed"
        />
      )}
    </>
  );
  return (
    <WorkEntry work={item} at={item.doneAt} actions={actions}>
      <ParkedPhoto item={item} />
      <Text size="sm" c="var(--mantine-color-orange-text)">
        Why it was parked: {item.reason}
      </Text>
      <WhatAcceptingDoes item={item} />
    </WorkEntry>
  );
}

function ParkedList({ state }: { state: keyof typeof LISTS }): ReactNode {
  const [count, showMore] = useShownCount();
  const query = useParked(state, count);
  const shown = query.data?.[0].slice(0, count) ?? [];
  // Held here, so that the dialog stays open when newer work pushes its item out of sight.
  const [attaching, setAttaching] = useState<ParkedItem | null>(null);
  return (
    <>
      {shown.length === 0 ? (
        <UnlessOffline query={query} />
      ) : (
        <Section title={LISTS[state].title} count={query.data?.[1]}>
          <Text size="sm" c="dimmed">
            {LISTS[state].advice}
            {shown.some(({ callOutFor }) => callOutFor) &&
              ' Start with the call-outs: accepting one takes its work along.'}
          </Text>
          <WorkEntries query={query} shown={shown} onMore={showMore}>
            {(item) => <ParkedEntry item={item} onAttach={() => setAttaching(item)} />}
          </WorkEntries>
        </Section>
      )}
      {attaching && <AttachDialog item={attaching} onClose={() => setAttaching(null)} />}
    </>
  );
}

export function ParkedWork(): ReactNode {
  return <ParkedList state="waiting" />;
}

export function DismissedWork(): ReactNode {
  return <ParkedList state="dismissed" />;
}
