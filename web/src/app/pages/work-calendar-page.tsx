import { Button } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { WorkCalendar } from '../../features/office/calendars/work-calendar.tsx';
import { Page } from '../../ui/page.tsx';

export function WorkCalendarPage(): ReactNode {
  const add = (
    <Button
      component={Link}
      to={screens.add('job')}
      aria-label="Add Work Report"
      leftSection={<IconPlus size={18} />}
    >
      Add
    </Button>
  );
  return (
    <Page title="Work Calendar" width="full" actions={add}>
      <WorkCalendar />
    </Page>
  );
}
