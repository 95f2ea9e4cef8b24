import { Box, Button, Text } from '@mantine/core';
import { describeOperation } from '@pilotlight/sync-protocol/operations/catalogue';
import { isWithdrawn } from '@pilotlight/sync-protocol/operations/order';
import type { ReactNode } from 'react';
import { deliveryOf, syncNow, useParkedWork } from '../../../data/sync.ts';
import type { Queued } from '../../../data/sync.ts';
import { useView } from '../../../data/view.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { Section } from '../../../ui/section.tsx';
import { DraftList } from './draft-list.tsx';
import { ErasedNote } from './erased-note.tsx';
import { WorkItem } from './work-item.tsx';

const WITHDRAWN = { text: 'You have deleted this, so its picture will not be sent.' };

function QueuedList({ work }: { work: Queued[] }): ReactNode {
  const operations = work.map(({ operation }) => operation);
  return (
    <Box component="ul" m={0} p={0}>
      {work.map((queued) => (
        <WorkItem
          key={queued.id}
          {...describeOperation(queued.operation)}
          label={queued.operation.label}
          {...(!queued.acknowledged && isWithdrawn(queued.operation, operations)
            ? WITHDRAWN
            : { attachment: queued.operation.attachment })}
          reason={queued.reason}
          mark={<DeliveryMark delivery={deliveryOf(queued)} />}
          actions={queued.state === 'refused' && <Button onClick={() => void syncNow()}>Retry</Button>}
        />
      ))}
    </Box>
  );
}

export function WaitingWork(): ReactNode {
  const unsent = useView()?.pending.filter((queued) => !queued.acknowledged) ?? [];
  const parked = useParkedWork();
  return (
    <>
      <ErasedNote />
      <Section title="Waiting to send" count={unsent.length}>
        {unsent.length > 0 ? <QueuedList work={unsent} /> : <Text c="dimmed">Nothing is waiting.</Text>}
      </Section>
      <DraftList />
      {parked.length > 0 && (
        <Section title="Passed to the office" count={parked.length}>
          <Text size="sm" c="dimmed">
            These could not go on their job. The office has them, and you need do nothing more.
          </Text>
          <QueuedList work={parked} />
        </Section>
      )}
    </>
  );
}
