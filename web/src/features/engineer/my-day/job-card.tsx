import { Group, Text } from '@mantine/core';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import type { HeldJob } from '../../../data/jobs.ts';
import { LinkCard } from '../../../ui/link-card.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { UrgentBadge, WorkTypeBadge } from '../../../ui/work-type.tsx';

interface JobCardProps {
  job: HeldJob;
  /** The slot in a day's list, and the date in a search. */
  when: string;
  /** The visit's, where the card stands for one. */
  status?: VisitStatus;
}

export function JobCard({ job: { report, pack }, when, status = report.status }: JobCardProps): ReactNode {
  return (
    <LinkCard to={screens.job(report.id)}>
      <Group gap={6} mb={6}>
        <Text fw={650} size="sm" mr="auto">
          {when}
        </Text>
        {status !== 'booked' && <VisitStatusBadge status={status} />}
        {report.urgent && status !== 'done' && <UrgentBadge />}
        <WorkTypeBadge type={report.typeOfWork} />
      </Group>
      <Text fw={650} size="lg" lh={1.3} className="typed">
        {fullName(pack.customer)}
      </Text>
      <Text c="dimmed" className="typed">
        {oneLineAddress(pack.customer)}
      </Text>
      {report.workCarriedOut && (
        <Text mt={6} lineClamp={2} className="typed">
          {report.workCarriedOut}
        </Text>
      )}
    </LinkCard>
  );
}
