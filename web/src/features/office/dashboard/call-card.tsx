import { VisuallyHidden } from '@mantine/core';
import type { Visit } from '@pilotlight/sync-protocol/records/visit';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import {
  IconAlertTriangleFilled,
  IconChecks,
  IconClock,
  IconDeviceMobile,
  IconUserOff,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsDeactivated } from '../../../data/view.ts';
import { VISIT_STATUS_COLOURS, VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import type { Call } from './engineers-day.ts';
import classes from './todays-jobs.module.css';

type Progress = [mark: Icon, words: string, colour: string];

/** Until a visit starts, what the office needs to know is whether to ring the engineer about it. */
function progressOf({ status, openedAt, deliveredAt }: Visit, hasLeft: boolean): Progress {
  if (status !== 'booked')
    return [VISIT_STATUS_ICONS[status], VISIT_STATUS_LABELS[status], VISIT_STATUS_COLOURS[status]];
  if (hasLeft) return [IconUserOff, 'Deactivated: send someone else', 'red'];
  if (openedAt) return [IconChecks, 'Opened', 'gray'];
  return deliveredAt ? [IconDeviceMobile, 'Not opened', 'gray'] : [IconClock, 'Not on phone', 'gray'];
}

function ProgressLine({ progress: [Mark, words] }: { progress: Progress }): ReactNode {
  return (
    <span className={classes.progress}>
      <Mark size={13} aria-hidden />
      {words}
    </span>
  );
}

/** `roomy` adds the kind of work and the postcode, which a job with no engineer always has. */
export function CallCard({ call: { job, visit }, roomy }: { call: Call; roomy: boolean }): ReactNode {
  const { customer } = job.pack;
  const hasLeft = useIsDeactivated(visit?.userId ?? 0);
  const progress = visit && progressOf(visit, hasLeft);
  const work = job.urgent ? `Urgent: ${job.typeOfWork}` : job.typeOfWork;
  return (
    <Link
      to={screens.job(job.id)}
      className={`${classes.call} mantine-focus-auto`}
      data-colour={progress?.[2]}
      title={[fullName(customer), oneLineAddress(customer), work].filter(Boolean).join('\n')}
    >
      <span className={classes.who}>
        {job.urgent && (
          <>
            <IconAlertTriangleFilled size={14} aria-hidden />
            <VisuallyHidden>Urgent </VisuallyHidden>
          </>
        )}
        {visit && `${slotLabel(visit.slot)} `}
        <b>{customer.lastName || fullName(customer)}</b>
      </span>{' '}
      {(roomy || !visit) && (
        <span className={classes.work}>
          {[job.typeOfWork, customer.postcode].filter(Boolean).join(' · ')}{' '}
        </span>
      )}
      {progress && <ProgressLine progress={progress} />}
    </Link>
  );
}
