import { Button } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { HolidayCalendar } from '../../features/office/calendars/holiday-calendar.tsx';
import { Page } from '../../ui/page.tsx';

export function HolidayCalendarPage(): ReactNode {
  const add = (
    <Button
      component={Link}
      to={screens.add('timeOff')}
      aria-label="Add Holiday"
      leftSection={<IconPlus size={18} />}
    >
      Add
    </Button>
  );
  return (
    <Page title="Holiday Calendar" width="full" actions={add}>
      <HolidayCalendar />
    </Page>
  );
}
