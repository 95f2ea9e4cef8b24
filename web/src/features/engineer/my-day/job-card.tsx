import { Group, Text } from '@mantine/core';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { UNDER_WAY } from '@pilotlight/sync-protocol/rules/job-status';
import { memo, useId } from 'react';
import type { ReactNode } from 'react';
import { addressOfJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { ContactButtons } from '../../../ui/contact-buttons.tsx';
import { LinkCard } from '../../../ui/link-card.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { UrgentBadge, WorkTypeBadge } from '../../../ui/work-type.tsx';

interface JobCardProps {
  job: HeldJob;
  /** The slot in a day's list, and the date in a search. */
  when: string;
  /** The visit's, where the card stands for one. */
  status?: VisitStatus;
  /** Adds Call and Directions. */
  isDue?: boolean;
  /** The buttons of its next step, which make it the large card of the next job. */
  step?: ReactNode;
}

function Card({ job: { report, pack }, when, status = report.status, isDue, step }: JobCardProps): ReactNode {
  const [name, address] = [fullName(pack.customer), oneLineAddress(pack.customer)];
  const nameId = useId();
  const contact = isDue && (
    <>
      <ContactButtons phone={pack.customer.phone} address={address} describedBy={nameId} />
      {step}
    </>
  );
  return (
    <LinkCard to={addressOfJob(report)} actions={contact} raised={Boolean(step)}>
      <Group gap={6} mb={6} justify="end">
        <Text fw={650} size={step ? 'md' : 'sm'} mr="auto">
          {when}
        </Text>
        {status !== 'booked' && <VisitStatusBadge status={status} />}
        {report.urgent && status !== 'done' && !UNDER_WAY.includes(status) && <UrgentBadge />}
        <WorkTypeBadge type={report.typeOfWork} />
      </Group>
      <Text id={nameId} fw={650} fz={step ? '1.5rem' : 'lg'} lh={1.3} className="typed">
        {name}
      </Text>
      <Text c="dimmed" className="typed">
        {address}
      </Text>
      {report.workCarriedOut && (
        <Text mt={6} lineClamp={2} className="typed">
          {report.workCarriedOut}
        </Text>
      )}
    </LinkCard>
  );
}

/** Cards are most of what Home draws, so one is drawn again only when its job is. */
export const JobCard = memo(Card);
