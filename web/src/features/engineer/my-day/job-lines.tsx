import { Text } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { IconChevronRight } from '@tabler/icons-react';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOfJob } from '../../../data/jobs.ts';
import type { JobVisit } from '../../../data/jobs.ts';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import classes from './job-lines.module.css';

interface JobLinesProps {
  visits: JobVisit[];
  when: (visit: JobVisit['visit']) => string;
}

/** Visits that need no card, at a line each. */
export function JobLines({ visits, when }: JobLinesProps): ReactNode {
  if (visits.length === 0) return null;
  return (
    <ul className={classes.lines}>
      {visits.map(({ visit, report, pack }) => (
        <li key={visit.uid}>
          <Link to={addressOfJob(report)} className={clsx(classes.line, 'mantine-focus-auto')}>
            <Text span size="sm" truncate className={classes.who}>
              <Text span inherit c="dimmed" mr={4}>
                {when(visit)}
              </Text>{' '}
              <b>{fullName(pack.customer)}</b>
            </Text>
            <VisitStatusBadge status={visit.status} />
            <IconChevronRight size={20} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
