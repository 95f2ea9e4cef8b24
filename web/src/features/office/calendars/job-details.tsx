import { Button, Group, Stack, Text } from '@mantine/core';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { CalendarJob, CalendarVisit } from '@pilotlight/sync-protocol/wire/calendar';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Dialog } from '../../../ui/dialog.tsx';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { engineerOf, VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { UrgentBadge, WorkTypeBadge } from '../../../ui/work-type.tsx';
import { Initials } from './engineer-colour.tsx';

function VisitLine({ visit }: { visit: CalendarVisit }): ReactNode {
  const dates = visit.ownDates && formatSpan({ start: visit.dateStart, end: visit.dateEnd }, 'ccc d MMM');
  return (
    <Group gap="2px 8px">
      <Initials engineer={{ id: visit.userId, name: visit.name }} />
      {visit.name}
      <Text span size="sm" c="dimmed">
        {[dates, slotLabel(visit.slot)].filter(Boolean).join(', ')}
      </Text>
      <VisitStatusBadge status={visit.status} />
    </Group>
  );
}

function JobFacts({ job, withCustomer }: { job: CalendarJob; withCustomer?: boolean }): ReactNode {
  return (
    <Facts>
      {withCustomer && (
        <Fact label="Customer">
          <Text span fw={600}>
            {job.name}
          </Text>
        </Fact>
      )}
      <Fact label="Type">
        <Group gap={4}>
          <WorkTypeBadge type={job.typeOfWork} />
          {job.urgent && <UrgentBadge />}
          {job.visits.length === 0 && <VisitStatusBadge status={job.status} />}
        </Group>
      </Fact>
      {!withCustomer && (
        <Fact label="Date">{formatSpan({ start: job.dateWorkCarriedOut, end: job.dateWorkEnd })}</Fact>
      )}
      <Fact label="Work" long>
        <Text lineClamp={withCustomer ? 2 : 8}>{job.workCarriedOut || 'Not described'}</Text>
      </Fact>
      <Fact label="Engineer" long>
        {job.visits.length === 0
          ? engineerOf(job)
          : job.visits.map((visit, index) => <VisitLine key={index} visit={visit} />)}
      </Fact>
    </Facts>
  );
}

export function JobDialog({ job, onClose }: { job: CalendarJob; onClose: () => void }): ReactNode {
  const go = (
    <Button component={Link} to={screens.job(job.id)} data-autofocus>
      Go to
    </Button>
  );
  return (
    <Dialog title={job.name} onClose={onClose} actions={go}>
      <JobFacts job={job} />
    </Dialog>
  );
}

/** A job in the list of a day's jobs. */
export function JobCard({ job }: { job: CalendarJob }): ReactNode {
  return (
    <Stack gap="xs">
      <JobFacts job={job} withCustomer />
      <Button component={Link} to={screens.job(job.id)} variant="light" aria-label={`Go to ${job.name}`}>
        Go
      </Button>
    </Stack>
  );
}
