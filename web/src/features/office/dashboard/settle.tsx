import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../../ui/action.ts';
import { notifyFailure } from '../../../ui/notify.ts';

/** The button that takes a row off its list. */
export function Settle({ act, children }: { act: () => Promise<unknown>; children: string }): ReactNode {
  const { run, busy } = useAction(() => act().catch(notifyFailure));
  return (
    <Button variant="default" size="xs" loading={busy} onClick={() => run()}>
      {children}
    </Button>
  );
}
