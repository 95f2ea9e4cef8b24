import { Text, Title } from '@mantine/core';
import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { numberOfJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useOwnVisit } from '../../../data/own-visit.ts';
import { useNameOf } from '../../../data/view.ts';
import { Clamped } from '../../../ui/clamped.tsx';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { UrgentBadge } from '../../../ui/work-type.tsx';
import { DetailsButton } from './details-button.tsx';
import { coversInWords, JobNotes, RecordFacts } from './job-facts.tsx';
import { lastNote } from './last-note.ts';
import classes from './doorstep.module.css';

/** An empty one takes no room. */
function Note({
  label,
  lines = 2,
  children,
}: {
  label: string;
  lines?: number;
  children: ReactNode;
}): ReactNode {
  if (!children) return null;
  return (
    <div className={classes.note}>
      <dt>{label}</dt>
      <dd>
        <Clamped lines={lines} name={label}>
          {children}
        </Clamped>
      </dd>
    </div>
  );
}

function LastVisit({ job }: { job: HeldJob }): ReactNode {
  const [own, nameOf] = [useOwnVisit(job), useNameOf()];
  const note = lastNote(job, own);
  if (!note) return null;
  return (
    <Note label={note.label} lines={3}>
      <Text span inherit c="dimmed">
        {formatDay(note.day)}
        {note.authorId !== null && `, ${nameOf(note.authorId)}`}:
      </Text>{' '}
      {note.text}
    </Note>
  );
}

function boilerInWords(boiler: Appliance): string {
  const fitted = boiler.installDate ? `, installed ${formatDay(boiler.installDate, 'yyyy')}` : '';
  return applianceAndPlace(boiler) + fitted;
}

/** The work, and what an engineer wants to know before knocking. */
export function JobBrief({ job }: { job: HeldJob }): ReactNode {
  const { report, pack } = job;
  const { serviceCareComments, serviceCareLevel, boilersForLife } = pack.customer;
  const boilers = pack.appliances.filter(({ type, removed }) => type === 'Boiler' && !removed);
  const [open, setOpen] = useState(false);
  return (
    <section aria-label="The job" className={classes.card}>
      <div>
        <div className={classes.head}>
          <Title order={2} fz="sm">
            {report.typeOfWork} · Job {numberOfJob(report)}
          </Title>
          {report.urgent && report.status !== 'done' && <UrgentBadge />}
          <DetailsButton of="job" open={open} onFold={setOpen} />
        </div>
        {report.workCarriedOut && (
          <Text component="div" fw={550}>
            <Clamped lines={2} name="the work">
              {report.workCarriedOut}
            </Clamped>
          </Text>
        )}
      </div>
      <dl className={classes.notes}>
        <Note label="Covers">{coversInWords(report)}</Note>
        <Note label="Job notes">{report.comments.trim()}</Note>
        <Note label="Customer notes" lines={3}>
          {serviceCareComments.trim()}
        </Note>
        <Note label="Plan">
          {[serviceCareLevel, boilersForLife && 'Boilers For Life'].filter(Boolean).join(' · ')}
        </Note>
        <Note label={boilers.length > 1 ? 'Boilers' : 'Boiler'}>
          {boilers.map(boilerInWords).join('\n') || (report.serialNumber && `Serial ${report.serialNumber}`)}
        </Note>
        <LastVisit job={job} />
      </dl>
      {open && (
        <div className={classes.unfolded}>
          <Facts>
            <RecordFacts job={job} />
            <Fact label="Work Carried Out" long>
              {report.workCarriedOut}
            </Fact>
            <JobNotes job={job} />
          </Facts>
        </div>
      )}
    </section>
  );
}
