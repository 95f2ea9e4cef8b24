import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { useShouldInstall } from '../../features/engineer/install/install-steps.tsx';
import { NotificationsCard } from '../../features/shared/notifications/notifications-card.tsx';
import { ReadyOffline } from '../../features/shared/sync-status/ready-offline.tsx';
import { StatusCard } from '../../features/shared/sync-status/status-card.tsx';
import { WaitingWork } from '../../features/shared/sync-status/waiting-work.tsx';
import { Page } from '../../ui/page.tsx';

export function SyncPage(): ReactNode {
  return (
    <Page title="Sync" back={screens.home} width="reading">
      <StatusCard />
      <WaitingWork />
      <NotificationsCard shouldInstall={useShouldInstall()} />
      <ReadyOffline />
    </Page>
  );
}
