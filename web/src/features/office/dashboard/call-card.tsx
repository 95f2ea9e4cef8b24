import { VisuallyHidden } from '@mantine/core';
import type { Warning } from '@pilotlight/sync-protocol/rules/diary';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { lengthLabel, slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertCircleFilled, IconAlertTriangle } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { reachOf } from '../../../ui/reach.ts';
import { VISIT_STATUS_COLOURS, VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import type { Call, CallVisit } from './engineers-day.ts';
import classes from './todays-jobs.module.css';

type Progress = [mark: Icon, words: string, colour: string];

/** Until a visit starts, what the office needs to know is whether to move it, or ring the engineer about it. */
function progressOf(visit: CallVisit, hasLeft: boolean): Progress {
  const { status, warnings } = visit;
  const reach = reachOf(visit);
  const warns = (warning: Warning): boolean => warnings.includes(warning);
  if (UNFINISHED.includes(status) && (hasLeft || warns('time-off')))
    return [IconAlertTriangle, 'Needs cover', 'orange'];
  if (!reach) return [VISIT_STATUS_ICONS[status], VISIT_STATUS_LABELS[status], VISIT_STATUS_COLOURS[status]];
  if (warns('overlap')) return [IconAlertTriangle, 'Overlaps', 'orange'];
  return [reach.Icon, reach.short, 'gray'];
}

function ProgressLine({ progress: [Mark, words] }: { progress: Progress }): ReactNode {
  return (
    <span className={classes.progress}>
      <Mark size={13} aria-hidden />
      {words}
    </span>
  );
}

interface CallCardProps {
  call: Call;
  hasLeft?: boolean;
  /** Adds the kind of work and the postcode. */
  roomy: boolean;
}

export function CallCard({ call: { job, visit }, hasLeft = false, roomy }: CallCardProps): ReactNode {
  const progress = visit && progressOf(visit, hasLeft);
  const work = [job.postcode, job.typeOfWork].filter(Boolean).join(' · ');
  const when = visit && `${slotLabel(visit.slot)}, ${lengthLabel(visit.durationMinutes)}`;
  return (
    <Link
      to={screens.job(job.workReportId)}
      className={`${classes.call} mantine-focus-auto`}
      data-colour={progress?.[2]}
      title={[job.urgent && 'Urgent', job.customerName, when, work].filter(Boolean).join('\n')}
    >
      <span className={classes.who}>
        {job.urgent && (
          <>
            <IconAlertCircleFilled size={14} aria-hidden />
            <VisuallyHidden>Urgent </VisuallyHidden>
          </>
        )}
        {visit && `${slotLabel(visit.slot)} `}
        <b>{job.lastName || job.customerName}</b>
      </span>{' '}
      {roomy && <span className={classes.work}>{work} </span>}
      {progress && <ProgressLine progress={progress} />}
    </Link>
  );
}
