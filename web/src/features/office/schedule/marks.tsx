import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import type { ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import {
  IconAlertCircleFilled,
  IconAlertTriangle,
  IconDeviceMobileCheck,
  IconDeviceMobileOff,
  IconEye,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import classes from './card.module.css';

interface Mark {
  Icon: Icon;
  words: string;
}

const NOT_SENT: Mark = { Icon: IconDeviceMobileOff, words: 'Not on their phone yet' };
const ON_PHONE: Mark = { Icon: IconDeviceMobileCheck, words: 'On their phone' };
const OPENED: Mark = { Icon: IconEye, words: 'Opened' };

/** How far a booked visit has got. Any later status is shown in its place. */
export function reachOf({ status, deliveredAt, openedAt }: ScheduledVisit): Mark | undefined {
  if (status !== 'booked') return undefined;
  if (openedAt) return OPENED;
  return deliveredAt ? ON_PHONE : NOT_SENT;
}

export function UrgentMark(): ReactNode {
  return <IconAlertCircleFilled size={13} className={classes.urgent} aria-label="Urgent" />;
}

const STATUSES: VisitStatus[] = ['on-the-way', 'on-site', 'done', 'no-access', 'needs-return'];

export function Key(): ReactNode {
  return (
    <ul className={classes.key} aria-label="Key">
      {[NOT_SENT, ON_PHONE, OPENED].map(({ Icon: Picture, words }) => (
        <li key={words} data-status="booked">
          <Picture size={14} aria-hidden /> {words}
        </li>
      ))}
      {STATUSES.map((status) => {
        const Picture = VISIT_STATUS_ICONS[status];
        return (
          <li key={status} data-status={status}>
            <Picture size={14} aria-hidden /> {VISIT_STATUS_LABELS[status]}
          </li>
        );
      })}
      <li>
        <span aria-hidden>
          <UrgentMark />
        </span>{' '}
        Urgent
      </li>
      <li>
        <IconAlertTriangle size={14} className={classes.warning} aria-hidden /> Clash
      </li>
    </ul>
  );
}
