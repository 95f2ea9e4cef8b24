import { Button, Group } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconAlertTriangle, IconCloudOff, IconMapOff } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useRouteError } from 'react-router';
import { serverAnswers } from '../../data/reachable.ts';
import { ScriptMissing } from '../../ui/lazy.ts';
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

/** Until the app is stored, reloading with no signal would lose the screens that have come. */
function NotHereYet(): ReactNode {
  const [failed, setFailed] = useState(false);
  const retry = (): void =>
    void serverAnswers().then((answers) => (answers ? location.reload() : setFailed(true)));
  const actions = (
    <Group gap="xs">
      <Button variant="default" component={Link} to={screens.home}>
        Go home
      </Button>
      <Button onClick={retry}>Try again</Button>
    </Group>
  );
  return (
    <Page title="Needs a signal" width="reading">
      <Empty icon={IconCloudOff} title="This screen has not reached this device yet" action={actions}>
        {failed ? 'Still no signal. ' : ''}Keep the app open. Everything that you saved is safe.
      </Empty>
    </Page>
  );
}

export function ErrorPage(): ReactNode {
  if (useRouteError() instanceof ScriptMissing && !navigator.serviceWorker?.controller) return <NotHereYet />;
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
