import { IconCloudOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSyncStatus } from '../../../data/sync.ts';
import { Empty, Loading } from '../../../ui/states.tsx';

/** Stands in for what the first sync has yet to bring. */
export function NotSynced(): ReactNode {
  const { trouble } = useSyncStatus();
  if (!trouble) return <Loading />;
  return (
    <Empty icon={IconCloudOff} title="Not on this device yet">
      {trouble}
    </Empty>
  );
}
