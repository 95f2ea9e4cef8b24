import { Alert } from '@mantine/core';
import { formatBytes } from '@pilotlight/sync-protocol/rules/limits';
import { diskState } from '@pilotlight/sync-protocol/wire/disk';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDisk } from '../../../data/settings.ts';

/** Shows nothing while the server has room. */
export function DiskWarning(): ReactNode {
  const disk = useDisk().data;
  if (!disk) return null;
  const state = diskState(disk.freeBytes);
  if (state === 'roomy') return null;
  const free = formatBytes(disk.freeBytes);
  return (
    <Alert color={state === 'full' ? 'red' : 'orange'} icon={<IconAlertTriangle />} p="sm">
      {state === 'full'
        ? `The server's disk is full, with ${free} free. Saves may fail, and engineers' work then waits on their phones. ` +
          'Tell whoever looks after the server now. Deleting files that you do not need makes room.'
        : `The server's disk is filling up, with ${free} free. Ask whoever looks after the server to make room.`}
    </Alert>
  );
}
