import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../../ui/action.ts';
import { confirm, notifyDone, notifyFailure } from '../../../ui/notify.ts';
import type { Question } from '../../../ui/question.ts';

interface QueueButtonProps {
  label: string;
  question: Question;
  /** Gives how many emails it changed. */
  act: () => Promise<number>;
  outcome: (emails: number) => string;
}

/** Does something to many emails, after asking. */
export function QueueButton({ label, question, act, outcome }: QueueButtonProps): ReactNode {
  const step = useAction(async () => {
    if (await confirm(question)) await act().then((emails) => notifyDone(outcome(emails)), notifyFailure);
  });
  return (
    <Button variant="default" aria-disabled={step.busy} onClick={() => step.run()}>
      {label}
    </Button>
  );
}
