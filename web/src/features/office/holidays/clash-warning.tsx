import { Alert, List } from '@mantine/core';
import type { TimeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { isOffFor } from '@pilotlight/sync-protocol/rules/diary';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { clashingVisitRest } from '@pilotlight/sync-protocol/wire/holidays';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useClashes } from '../../../data/time-off.ts';
import { useNameOf } from '../../../data/view.ts';
import { LoadFailure } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';

const MOST_LISTED = 8;

/** The jobs that this time off would be booked over. It warns, and does not stop the booking. */
export function ClashWarning({ timeOff }: { timeOff: TimeOffFields }): ReactNode {
  const { userId, dateStart, dateEnd } = timeOff;
  const name = useNameOf()(userId);
  const { data, error, refetch } = useClashes(userId, { start: dateStart, end: dateEnd });
  const visits =
    data?.visits
      .map((visit) => clashingVisitRest.read(visit))
      .filter((visit) => UNFINISHED.includes(visit.status) && isOffFor(visit, dateStart, [timeOff])) ?? [];
  if (visits.length === 0) return <LoadFailure error={error} onRetry={refetch} />;
  const jobs = new Set(visits.map(({ workReportId }) => workReportId)).size;
  return (
    <Alert
      color="orange"
      icon={<IconAlertTriangle />}
      title={`${name} is booked on ${counted(jobs, 'job')} in this time`}
    >
      <List size="sm" mb="xs" className="typed">
        {visits.slice(0, MOST_LISTED).map((visit) => (
          <List.Item key={visit.id}>
            {formatSpan({ start: visit.dateStart, end: visit.dateEnd })},{' '}
            {slotLabel(visit.slot).toLowerCase()}: {visit.typeOfWork} for {visit.customerName} (job{' '}
            {visit.workReportId})
          </List.Item>
        ))}
        {visits.length > MOST_LISTED && <List.Item>and {visits.length - MOST_LISTED} more</List.Item>}
      </List>
      Once it is saved, you will be offered another engineer or day for each.
    </Alert>
  );
}
