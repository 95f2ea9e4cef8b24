import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { IconAlertCircleFilled, IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { REACHES } from '../../../ui/reach.ts';
import { VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import classes from './card.module.css';

export function UrgentMark(): ReactNode {
  return <IconAlertCircleFilled size={13} className={classes.urgent} aria-label="Urgent" />;
}

const STATUSES: VisitStatus[] = ['on-the-way', 'on-site', 'done', 'no-access', 'needs-return'];

export function Key(): ReactNode {
  return (
    <ul className={classes.key} aria-label="Key">
      {Object.values(REACHES).map(({ Icon: Picture, words }) => (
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
