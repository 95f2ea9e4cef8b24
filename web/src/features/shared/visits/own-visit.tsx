import { Button, Group, Text } from '@mantine/core';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { returnInWords } from '@pilotlight/sync-protocol/rules/return-note';
import type { ReactNode } from 'react';
import { DOCUMENT_PANEL } from '../../../data/finishing.ts';
import type { JobVisit } from '../../../data/jobs.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { NextStep } from './next-step.tsx';
import { useSteps } from './steps.ts';

/** What a visit can become besides its next step. */
const OTHERS: Record<VisitStatus, { statuses: VisitStatus[]; note?: string }> = {
  booked: { statuses: ['on-site', 'no-access', 'done'] },
  'on-the-way': { statuses: ['booked', 'no-access', 'done'] },
  'on-site': { statuses: ['on-the-way', 'no-access', 'needs-return', 'done'] },
  done: { statuses: ['on-site', 'needs-return'], note: 'Not finished after all? Change it to:' },
  'no-access': {
    statuses: ['booked', 'on-site'],
    note: 'It is for the office to book again. Or change it to:',
  },
  'needs-return': {
    statuses: ['on-site', 'done'],
    note: 'It is for the office to book the return. Or change it to:',
  },
  cancelled: { statuses: [], note: 'The office has cancelled your visit.' },
};

export function OwnVisit({ job, underThumb }: { job: JobVisit; underThumb?: boolean }): ReactNode {
  const { visit } = job;
  const steps = useSteps(job, usePanel(DOCUMENT_PANEL).open);
  const { statuses } = OTHERS[visit.status];
  const note = visit.dismissed
    ? 'The office is not booking this again. Or change it to:'
    : OTHERS[visit.status].note;
  const returnNote = returnInWords(visit);
  return (
    <>
      <NextStep job={job} steps={steps} underThumb={underThumb} />
      {visit.status === 'needs-return' && (
        <Group gap={4} justify="space-between">
          <Text flex="1 1 10rem" className="typed">
            {returnNote || 'No reason was given.'}
          </Text>
          <Button
            variant="subtle"
            px="xs"
            aria-disabled={steps.busy}
            onClick={() => steps.run('needs-return')}
          >
            {returnNote ? 'Change note' : 'Add a note'}
          </Button>
        </Group>
      )}
      {note && (
        <Text c="dimmed" size="sm">
          {note}
        </Text>
      )}
      {statuses.length > 0 && (
        <Group gap={4}>
          {statuses.map((status) => (
            <Button
              key={status}
              variant="default"
              flex="1 1 auto"
              miw={44}
              px={4}
              fz={13}
              aria-disabled={steps.busy}
              onClick={() => steps.run(status)}
            >
              {VISIT_STATUS_LABELS[status]}
            </Button>
          ))}
        </Group>
      )}
    </>
  );
}
