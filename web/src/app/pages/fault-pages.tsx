import { Button, Group } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertTriangle, IconMapOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';

export function NotFoundPage(): ReactNode {
  return (
    <Page title="Page not found" width="reading">
      <Empty
        icon={IconMapOff}
        title="There is nothing for you at this address"
        action={
          <Button component={Link} to={screens.home}>
            Go home
          </Button>
        }
      >
        The link may be mistyped, or meant for someone with another role.
      </Empty>
    </Page>
  );
}

export function ErrorPage(): ReactNode {
  // Both load the page afresh, which also mends a screen whose script a new version has replaced.
  const actions = (
    <Group gap="xs">
      <Button variant="default" component="a" href={screens.home}>
        Go home
      </Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Group>
  );
  return (
    <Page title="Something went wrong" width="reading">
      <Empty icon={IconAlertTriangle} title="This screen could not be shown" action={actions}>
        Everything that you saved is safe. Reload to carry on.
      </Empty>
    </Page>
  );
}
