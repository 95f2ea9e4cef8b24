import { Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { jobsOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import type { JobOnDay } from '@pilotlight/sync-protocol/rules/jobs-on';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconCalendarOff, IconCheck, IconChecks, IconClock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { allJobs, onJob } from '../../../data/jobs.ts';
import type { HeldReport } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { useIsDeactivated, useNameOf, useView } from '../../../data/view.ts';
import { Section } from '../../../ui/section.tsx';
import { Empty } from '../../../ui/states.tsx';
import { ShortList } from '../../../ui/table/short-list.tsx';
import { DeactivatedBadge, VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { UrgentBadge, WorkTypeBadge } from '../../../ui/work-type.tsx';
import { NotSynced } from './not-synced.tsx';
import classes from './dashboard.module.css';

/** Tells the office whether it needs to ring about a visit that has yet to start. */
function Reach({ visit: { deliveredAt, openedAt } }: { visit: Visit }): ReactNode {
  const [Mark, words, colour] = openedAt
    ? [IconChecks, 'Opened', 'green']
    : deliveredAt
      ? [IconCheck, 'On their phone, not opened', 'dimmed']
      : [IconClock, 'Not on their phone yet', 'orange'];
  return (
    <Text size="xs" c={colour} className={classes.reach}>
      <Mark size={14} />
      {words}
    </Text>
  );
}

function VisitLine({ visit }: { visit: Visit }): ReactNode {
  const nameOf = useNameOf();
  const hasLeft = useIsDeactivated(visit.userId);
  return (
    <Group justify="space-between" gap="xs" wrap="nowrap">
      <div className="typed">
        <Text size="sm">
          <b>{slotLabel(visit.slot)}</b> · {nameOf(visit.userId)}
        </Text>
        {visit.status === 'booked' && (hasLeft ? <DeactivatedBadge /> : <Reach visit={visit} />)}
      </div>
      <VisitStatusBadge status={visit.status} />
    </Group>
  );
}

type Job = HeldReport & { pack: CustomerPack; visits: Visit[] };

function jobsIn(packs: CustomerPack[]): Job[] {
  return allJobs(packs).map((job) => ({
    ...job.report,
    pack: job.pack,
    visits: onJob(job, job.pack.visits),
  }));
}

function JobLine({ job }: { job: JobOnDay<Job> }): ReactNode {
  const { pack, visits, attending } = job;
  return (
    <div className={classes.job}>
      <div style={{ minWidth: 0 }}>
        <Group gap={6}>
          <Anchor
            component={Link}
            to={screens.job(job.id)}
            size="sm"
            fw={600}
            className={`typed ${classes.whole}`}
          >
            {fullName(pack.customer)}
          </Anchor>
          {job.urgent ? <UrgentBadge /> : <WorkTypeBadge type={job.typeOfWork} />}
        </Group>
        <Text size="sm" c="dimmed" truncate>
          {oneLineAddress(pack.customer)}
        </Text>
      </div>
      <Stack gap={6}>
        {attending.map((visit) => (
          <VisitLine key={visit.uid} visit={visit} />
        ))}
        {job.needsEngineer && (
          <Badge color="orange" size="lg" px={8}>
            {visits.length > 0 ? 'No engineer today' : 'No Engineer Assigned'}
          </Badge>
        )}
      </Stack>
    </div>
  );
}

export function TodaysJobs(): ReactNode {
  const view = useView();
  const today = useToday();
  const jobs = view?.completed ? jobsOn(today, jobsIn(view.customers)) : undefined;
  const calendar = (
    <Button component={Link} to={screens.workCalendar} variant="subtle" size="compact-sm">
      Calendar
    </Button>
  );
  return (
    <Section title="Today's jobs" count={jobs?.length} actions={calendar}>
      {!jobs && <NotSynced />}
      {jobs?.length === 0 && (
        <Empty icon={IconCalendarOff} title="No Jobs for this date">
          Book one from the calendar.
        </Empty>
      )}
      {jobs && jobs.length > 0 && (
        <ShortList rows={jobs} first={10}>
          {(job) => <JobLine job={job} />}
        </ShortList>
      )}
    </Section>
  );
}
