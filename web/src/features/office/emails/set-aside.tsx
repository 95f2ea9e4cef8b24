import { Button } from '@mantine/core';
import type { Message } from '@pilotlight/sync-protocol/records/message';
import type { ReactNode } from 'react';
import { dismissMessage, withdrawMessage } from '../../../data/messages.ts';
import { ignoreSecondTap, useAction } from '../../../ui/action.ts';
import { notifyDone, notifyFailure } from '../../../ui/notify.ts';

const STEPS = {
  Withdraw: { act: withdrawMessage, outcome: 'Withdrew the email' },
  Dismiss: { act: dismissMessage, outcome: 'Dismissed. It is still listed under All' },
};

/** Withdraw for one that has yet to go, and Dismiss for one that needs attention. Neither stops it being sent again. */
export function SetAside({ message, size }: { message: Message; size?: 'xs' }): ReactNode {
  const { id, state, name, needsAttention } = message;
  const verb = needsAttention ? 'Dismiss' : 'Withdraw';
  const { act, outcome } = STEPS[verb];
  const step = useAction(() => {
    // The next row's button takes this one's place.
    ignoreSecondTap();
    return act(id).then(() => notifyDone(outcome), notifyFailure);
  });
  if (!needsAttention && state !== 'queued' && state !== 'held') return null;
  return (
    <Button
      variant="default"
      size={size}
      aria-label={`${verb} the email to ${name}`}
      loading={step.busy}
      onClick={() => step.run()}
    >
      {verb}
    </Button>
  );
}
