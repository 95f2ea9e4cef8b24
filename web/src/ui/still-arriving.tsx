import { Alert } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** Says that a list is incomplete, for as long as the device has only some of it. */
export function StillArriving({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return when ? (
    <Alert color="blue" p="sm" flex="none" icon={<IconDownload />}>
      {children}
    </Alert>
  ) : null;
}
