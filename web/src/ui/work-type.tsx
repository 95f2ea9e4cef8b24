import { Badge } from '@mantine/core';
import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** For the month calendar's marks, which have no room for the word. Elsewhere colour means status or urgency. */
export const WORK_TYPE_COLOURS: Record<WorkType, string> = {
  Service: 'green',
  Install: 'red',
  Repair: 'pilot',
  Other: 'gray',
};

export function WorkTypeBadge({ type }: { type: WorkType }): ReactNode {
  return (
    <Badge variant="default" size="lg" px={8} flex="none">
      {type}
    </Badge>
  );
}

export function UrgentBadge(): ReactNode {
  return (
    <Badge
      color="red"
      variant="filled"
      size="lg"
      px={8}
      flex="none"
      leftSection={<IconAlertTriangleFilled size={13} />}
    >
      Urgent
    </Badge>
  );
}
