import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconArrowBackUp, IconCalendarCheck } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { dismissBatch, undoBatch, useLastBatch } from '../../../data/batches.ts';
import type { LastBatch } from '../../../data/batches.ts';
import { useNameOf } from '../../../data/view.ts';
import { useAction } from '../../../ui/action.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { goneInWords } from './plan-wording.ts';

function inWords(batch: LastBatch, engineer: string): string[] {
  const { jobs, day, userId, orderNumber, alreadyBooked, gone, undone } = batch;
  if (undone) {
    const { deleted, kept } = undone;
    const left = `${counted(kept.length, 'job was', 'jobs were')} kept, having been changed or worked on: ${kept.join(', ')}.`;
    return [`Undone. ${counted(deleted, 'job was', 'jobs were')} deleted.`, kept.length > 0 ? left : ''];
  }
  const when = day ? `for ${formatDay(day)}${userId ? ` with ${engineer}` : ''}` : "into the schedule's tray";
  const order = orderNumber ? `, under order number ${orderNumber}` : '';
  return [
    jobs.length > 0 ? `Booked ${counted(jobs.length, 'job')} ${when}${order}.` : 'Nothing was booked.',
    alreadyBooked > 0 ? `${counted(alreadyBooked, 'home was', 'homes were')} booked already.` : '',
    goneInWords(gone),
  ];
}

function Note({ batch }: { batch: LastBatch }): ReactNode {
  const undo = useAction(() => undoBatch(batch));
  const engineer = useNameOf()(batch.userId ?? null);
  const element = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone, and may have been far down the page.
  useEffect(() => element.current?.focus(), [batch.undone]);
  const { jobs, day, undone } = batch;
  const small = { variant: 'default', size: 'xs' };
  return (
    <Alert
      ref={element}
      tabIndex={-1}
      color={undone || jobs.length === 0 ? 'gray' : 'green'}
      icon={undone ? <IconArrowBackUp /> : <IconCalendarCheck />}
      withCloseButton
      closeButtonLabel="Dismiss"
      onClose={dismissBatch}
      style={{ outline: 'none', scrollMarginTop: '6rem' }}
    >
      <Stack gap="xs">
        <Text size="sm" className="typed">
          {inWords(batch, engineer).filter(Boolean).join(' ')}
        </Text>
        {jobs.length > 0 && !undone && (
          <Group gap="xs">
            <Button
              component={Link}
              to={screens.jobs({ id: `${jobs[0]?.id}TO${jobs.at(-1)?.id}` })}
              {...small}
            >
              See the jobs
            </Button>
            <Button component={Link} to={screens.schedule({ date: day })} {...small}>
              Open the schedule
            </Button>
            <Button loading={undo.busy} onClick={() => undo.run()} {...small}>
              Undo
            </Button>
          </Group>
        )}
        <ErrorNote>{undo.error}</ErrorNote>
      </Stack>
    </Alert>
  );
}

/** What was last booked from this page, with ways to see it and to take it back. */
export function BookedNote(): ReactNode {
  const batch = useLastBatch();
  return batch?.page === useLocation().pathname && <Note key={batch.jobs[0]?.uid} batch={batch} />;
}
