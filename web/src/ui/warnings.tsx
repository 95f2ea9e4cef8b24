import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** What is wrong with a booking, which can be made all the same. It shows nothing when nothing is. */
export function Warnings({ of }: { of: string[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <Alert color="orange" icon={<IconAlertTriangle />} p="xs" className="typed">
      {of.join('\n')}
    </Alert>
  );
}
