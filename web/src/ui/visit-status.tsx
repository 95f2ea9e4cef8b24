import { Badge } from '@mantine/core';
import type { VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import {
  IconArrowBackUp,
  IconBan,
  IconCalendar,
  IconCheck,
  IconLock,
  IconTool,
  IconTruck,
} from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export { VISIT_STATUS_LABELS };

export const VISIT_STATUS_ICONS: Record<VisitStatus, Icon> = {
  booked: IconCalendar,
  'on-the-way': IconTruck,
  'on-site': IconTool,
  done: IconCheck,
  'no-access': IconLock,
  'needs-return': IconArrowBackUp,
  cancelled: IconBan,
};

export const VISIT_STATUS_COLOURS: Record<VisitStatus, string> = {
  booked: 'gray',
  'on-the-way': 'pilot',
  'on-site': 'pilot',
  done: 'green',
  'no-access': 'red',
  'needs-return': 'orange',
  cancelled: 'gray',
};

/** A visit's status, or the job's that follows from them. */
export function VisitStatusBadge({ status }: { status: VisitStatus }): ReactNode {
  const StatusIcon = VISIT_STATUS_ICONS[status];
  return (
    <Badge
      color={VISIT_STATUS_COLOURS[status]}
      variant={status === 'on-site' ? 'filled' : 'light'}
      size="lg"
      px={8}
      flex="none"
      leftSection={<StatusIcon size={14} aria-hidden />}
    >
      {VISIT_STATUS_LABELS[status]}
    </Badge>
  );
}

/** For a visit still to come, whose engineer will never see it. */
export function DeactivatedBadge(): ReactNode {
  return <Badge color="red">Deactivated: send someone else</Badge>;
}

/** Who is on a job. One that is done and names nobody was imported so, and needs no engineer. */
export function engineerOf({ engineer, status }: { engineer: string; status: VisitStatus }): string {
  return engineer || (status === 'done' ? 'Engineer not recorded' : 'No Engineer Assigned');
}
