import { Button, Group, Text } from '@mantine/core';
import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { useStep } from '../../../ui/action.ts';
import { ErrorNote } from '../../../ui/states.tsx';
import { VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { useSetStatus } from './set-status.ts';

const STEPS: Record<VisitStatus, { next?: VisitStatus; others: VisitStatus[]; note?: string }> = {
  booked: { next: 'on-the-way', others: ['on-site', 'no-access', 'done'] },
  'on-the-way': { next: 'on-site', others: ['booked', 'no-access', 'done'] },
  'on-site': { next: 'done', others: ['on-the-way', 'no-access', 'needs-return'] },
  done: { others: ['on-site', 'needs-return'], note: 'Not finished after all? Change it to:' },
  'no-access': {
    others: ['booked', 'on-site'],
    note: 'It is for the office to book again. Or change it to:',
  },
  'needs-return': {
    others: ['on-site', 'done'],
    note: 'It is for the office to book the return. Or change it to:',
  },
  cancelled: { others: [], note: 'The office has cancelled your visit.' },
};

export function OwnVisit({ job, visit }: { job: HeldJob; visit: Visit }): ReactNode {
  const set = useStep(useSetStatus(job, visit));
  const { next, others } = STEPS[visit.status];
  const note = visit.dismissed
    ? 'The office is not booking this again. Or change it to:'
    : STEPS[visit.status].note;
  const NextIcon = next && VISIT_STATUS_ICONS[next];
  return (
    <>
      <ErrorNote>{set.error}</ErrorNote>
      {NextIcon && (
        <Button
          size="lg"
          h={56}
          color={next === 'done' ? 'green' : undefined}
          leftSection={<NextIcon size={22} />}
          aria-disabled={set.busy}
          onClick={() => set.run(next)}
        >
          {VISIT_STATUS_LABELS[next]}
        </Button>
      )}
      {note && (
        <Text c="dimmed" size="sm">
          {note}
        </Text>
      )}
      {others.length > 0 && (
        <Group gap={6}>
          {others.map((status) => (
            <Button
              key={status}
              variant="default"
              flex="1 1 auto"
              px={6}
              fz={13}
              aria-disabled={set.busy}
              onClick={() => set.run(status)}
            >
              {VISIT_STATUS_LABELS[status]}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}
