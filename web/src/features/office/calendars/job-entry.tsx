import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { engineerOf, VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { WORK_TYPE_COLOURS } from '../../../ui/work-type.tsx';
import type { DayJob } from './day-jobs.ts';
import { EngineerChip, Initials } from './engineer-colour.tsx';
import classes from './job-entry.module.css';

const SHORT_SLOTS: Record<string, string> = { morning: 'am', afternoon: 'pm' };
const MOST_INITIALS = 2;

function nobodyOn(job: DayJob): string {
  if (!job.needsEngineer) return `${engineerOf(job)}, ${VISIT_STATUS_LABELS[job.status]}`;
  return job.visits.length > 0 ? 'No engineer on this day' : 'No Engineer Assigned';
}

function describe(job: DayJob): string {
  const visits = job.attending.map(
    ({ name, slot, status }) => `${name}, ${slotLabel(slot)}, ${VISIT_STATUS_LABELS[status]}`,
  );
  return [job.urgent && 'Urgent', job.typeOfWork, visits.join('; ') || nobodyOn(job)]
    .filter(Boolean)
    .join(' · ');
}

export function UrgentIcon(): ReactNode {
  return <IconAlertTriangleFilled size={14} color="var(--mantine-color-error)" />;
}

export function JobChip({ job, onClick }: { job: DayJob; onClick: () => void }): ReactNode {
  const [lead] = job.attending;
  const { status } = lead ?? job;
  const StatusIcon = !job.needsEngineer && status !== 'booked' && VISIT_STATUS_ICONS[status];
  const before = (
    <>
      {job.needsEngineer && <Initials />}
      {job.attending.slice(0, MOST_INITIALS).map(({ userId, name }, index) => (
        <Initials key={index} engineer={{ id: userId, name }} />
      ))}
      {job.urgent && <UrgentIcon />}
      {lead && (SHORT_SLOTS[lead.slot] ?? lead.slot)}
    </>
  );
  return (
    <EngineerChip
      userId={lead?.userId}
      name={job.name}
      details={describe(job)}
      before={before}
      after={StatusIcon && <StatusIcon size={15} />}
      onClick={onClick}
    />
  );
}

/** The type's first letter on its colour. An urgent job has an exclamation mark as well. */
export function WorkTypeMark({ type, urgent }: { type: WorkType; urgent?: boolean }): ReactNode {
  return (
    <span
      className={classes.mark}
      style={{ background: `var(--mantine-color-${WORK_TYPE_COLOURS[type]}-7)` }}
      aria-hidden
    >
      {type[0]}
      {urgent && '!'}
    </span>
  );
}
