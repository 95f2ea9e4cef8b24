import { Group, Stack, Title } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import type { JobVisit } from '../../../data/jobs.ts';
import { FoldButton } from '../../../ui/fold-button.tsx';
import { JobLines } from './job-lines.tsx';

/** Any more would push today's next step off a phone's first screen. */
const FIRST_SHOWN = 2;

/** Visits from earlier days that were never ended, latest first. */
export function LeftUnfinished({ visits }: { visits: JobVisit[] }): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  if (visits.length === 0) return null;
  const latestFirst = visits.toSorted((a, b) => b.visit.dateEnd.localeCompare(a.visit.dateEnd));
  return (
    <Stack component="section" aria-labelledby={id} gap="xs">
      <Group justify="space-between" gap={0}>
        <Title order={2} id={id} fz="md" c="var(--caution)">
          Not finished
        </Title>
        {visits.length > FIRST_SHOWN && (
          <FoldButton open={open} onFold={setOpen} my={-10} px="xs">
            {open ? 'Show fewer' : `Show all ${visits.length}`}
          </FoldButton>
        )}
      </Group>
      <JobLines
        visits={open ? latestFirst : latestFirst.slice(0, FIRST_SHOWN)}
        when={({ dateEnd }) => formatDay(dateEnd, 'ccc d MMM')}
      />
    </Stack>
  );
}
