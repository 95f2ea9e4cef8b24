import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../../ui/action.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';

interface UndoProps {
  verb: string;
  what: string;
  outcome: string;
  undo: () => Promise<unknown>;
}

/** It asks first, since a reversal cannot itself be undone. */
export function UndoButton({ verb, what, outcome, undo }: UndoProps): ReactNode {
  const { run } = useAction(async () => {
    const message = `This is for a payment that was recorded by mistake. ${outcome}`;
    if (await confirm({ title: `${verb} ${what}?`, message, confirm: verb, danger: true }))
      await undo().catch(notifyFailure);
  });
  return (
    <Button variant="subtle" color="red" px="xs" mr={-8} aria-label={`${verb} ${what}`} onClick={() => run()}>
      {verb}
    </Button>
  );
}
