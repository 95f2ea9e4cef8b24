import { Button } from '@mantine/core';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertTriangle, IconCloudOff, IconInbox, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { OpenedJob } from '../../../data/open-job.ts';
import { useMe } from '../../../data/session.ts';
import { Empty, Loading } from '../../../ui/states.tsx';

export function JobAbsent({ opened }: { opened: OpenedJob }): ReactNode {
  const admin = isAdmin(useMe());
  const home = (
    <Button component={Link} to={screens.home} variant="default">
      Go home
    </Button>
  );
  switch (opened.state) {
    case 'not-permitted':
      return (
        <Empty icon={IconLock} title="You are not permitted to view this work report" action={home}>
          {admin
            ? 'There is no work report with this number. It may have been deleted.'
            : 'It may have been deleted, or given to someone else. Anything that you saved on it still goes to the office.'}
        </Empty>
      );
    case 'offline':
      return (
        <Empty icon={IconCloudOff} title="This work report is not on this device" action={home}>
          It will open when you have a signal.
        </Empty>
      );
    case 'parked':
      return (
        <Empty icon={IconInbox} title="This call-out is with the office" action={home}>
          {opened.message}
        </Empty>
      );
    case 'failed':
      return (
        <Empty icon={IconAlertTriangle} title="This work report could not be loaded" action={home}>
          {opened.message}
        </Empty>
      );
    default:
      return <Loading />;
  }
}
