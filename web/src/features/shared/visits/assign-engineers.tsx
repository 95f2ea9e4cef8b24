import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { formatMoment, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { returnWanted } from '@pilotlight/sync-protocol/rules/return-wanted';
import { compareSlots, lengthLabel, slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { IconCheck, IconChecks, IconClock, IconPencil, IconX } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { removeVisit } from '../../../data/bookings.ts';
import { onJob } from '../../../data/jobs.ts';
import type { HeldJob, HeldReport } from '../../../data/jobs.ts';
import { useWarnings } from '../../../data/schedule.ts';
import { useToday } from '../../../data/today.ts';
import { useIsDeactivated, useNameOf } from '../../../data/view.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { ReturnNoteLine } from '../../../ui/return-note-line.tsx';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { DeactivatedBadge, VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { Warnings } from '../../../ui/warnings.tsx';
import { AddVisit } from './add-visit.tsx';
import { VisitDialog } from './visit-dialog.tsx';

const WHEN = 'dd/MM/yyyy at HH:mm';

function reach({ deliveredAt, openedAt }: Visit): [Icon, string] {
  if (openedAt) return [IconChecks, `Opened ${formatMoment(openedAt, WHEN)}`];
  if (deliveredAt)
    return [IconCheck, `On their phone since ${formatMoment(deliveredAt, WHEN)}, not opened yet`];
  return [IconClock, 'Not on their phone yet. Ring if it cannot wait.'];
}

function Reach({ visit }: { visit: Visit }): ReactNode {
  const [Mark, words] = reach(visit);
  return (
    <Group gap={6} wrap="nowrap" align="start" c="dimmed">
      <Mark size={16} style={{ flex: 'none', marginTop: 2 }} />
      <Text size="sm">{words}</Text>
    </Group>
  );
}

function VisitRow({ report, visit }: { report: HeldReport; visit: Visit }): ReactNode {
  const name = useNameOf()(visit.userId);
  const [editing, setEditing] = useState(false);
  const span = { start: visit.dateStart, end: visit.dateEnd };
  const toCome = useToday() <= span.end && visit.status === 'booked';
  const needsAnother = useIsDeactivated(visit.userId) && toCome;
  const warnings = useWarnings({ ...visit, userId: toCome && !needsAnother ? visit.userId : 0 });

  const remove = async (): Promise<void> => {
    const message = `${name} will be taken off this job for ${formatSpan(span)}. Their comments and images stay.`;
    if (await confirm({ message, confirm: 'Remove', danger: true })) await removeVisit(visit.id);
  };
  const actions = (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={`Change ${name}'s visit`}
        title="Change"
        onClick={() => setEditing(true)}
      >
        <IconPencil size={18} />
      </ActionIcon>
      <ActionIcon
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={`Remove ${name}`}
        title="Remove"
        onClick={() => void remove().catch(notifyFailure)}
      >
        <IconX size={18} />
      </ActionIcon>
    </>
  );
  return (
    <Row actions={actions}>
      <Stack gap={4}>
        <Group gap="2px 10px">
          <Text fw={600} className="typed">
            {name}
          </Text>
          <VisitStatusBadge status={visit.status} />
        </Group>
        <Text size="sm">
          {formatSpan(span, 'ccc dd/MM/yyyy')} · {slotLabel(visit.slot)} ·{' '}
          {lengthLabel(visit.durationMinutes)}
        </Text>
        <ReturnNoteLine note={visit} />
        {needsAnother ? <DeactivatedBadge /> : (toCome || visit.openedAt !== null) && <Reach visit={visit} />}
        <Warnings of={warnings} />
      </Stack>
      {editing && <VisitDialog report={report} visit={visit} name={name} onClose={() => setEditing(false)} />}
    </Row>
  );
}

export function AssignEngineers({ job }: { job: HeldJob }): ReactNode {
  const visits = onJob(job, job.pack.visits).toSorted(
    (a, b) => a.dateStart.localeCompare(b.dateStart) || compareSlots(a.slot, b.slot),
  );
  return (
    <Section title="Assigned Engineers">
      <Rows empty="No Engineer Assigned">
        {visits.map((visit) => (
          <VisitRow key={visit.uid} report={job.report} visit={visit} />
        ))}
      </Rows>
      <AddVisit report={job.report} returnMinutes={returnWanted(visits).returnMinutes} />
    </Section>
  );
}
