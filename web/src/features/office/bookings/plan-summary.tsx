import { Alert, Paper, Text } from '@mantine/core';
import type { Plan } from '@pilotlight/sync-protocol/wire/bookings';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useToday } from '../../../data/today.ts';
import { FoldedList } from '../../../ui/folded-list.tsx';
import { alreadyBookedNote, cautionNotes, goneInWords, jobsNote } from './plan-wording.ts';

export function PlanSummary({ plan }: { plan: Plan }): ReactNode {
  const cautions = cautionNotes(plan);
  return (
    <>
      <Paper component="section" aria-label="What will be booked" withBorder px="sm" py={6}>
        {plan.jobs.length === 0 && <Text size="sm">There is nothing to book.</Text>}
        <FoldedList {...jobsNote(plan)} />
        <FoldedList {...alreadyBookedNote(plan, useToday())} />
        {plan.gone > 0 && <Text size="sm">{goneInWords(plan.gone)}</Text>}
      </Paper>
      {cautions.length > 0 && (
        <Alert color="orange" icon={<IconAlertTriangle />} p="xs">
          {cautions.map((note) => (
            <FoldedList key={note.summary} {...note} />
          ))}
        </Alert>
      )}
    </>
  );
}
