import { Badge, Button, Text, UnstyledButton } from '@mantine/core';
import type { ButtonProps } from '@mantine/core';
import type { Message, MessageState } from '@pilotlight/sync-protocol/records/message';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { MESSAGE_STATE_LABELS } from '@pilotlight/sync-protocol/rules/message-wording';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './email-state.module.css';

const COLOURS: Record<MessageState, string> = {
  queued: 'pilot',
  sent: 'green',
  failed: 'red',
  unsure: 'orange',
  held: 'orange',
  withdrawn: 'gray',
};

const BADGE = { component: 'span', size: 'lg', px: 8, flex: 'none' } as const;

export function EmailState({ state, isDemo }: { state: MessageState; isDemo: boolean }): ReactNode {
  return (
    <Badge {...BADGE} color={COLOURS[state]}>
      {MESSAGE_STATE_LABELS[state]}
      {isDemo && state === 'sent' && ' (demo only)'}
    </Badge>
  );
}

/** When it went, or else when it was queued. */
export function emailTime({ state, triedAt, queuedAt }: Message): string {
  return formatMoment((state === 'sent' || state === 'unsure' ? triedAt : null) ?? queuedAt);
}

export interface LatestEmailProps {
  message: Message | null | undefined;
  isDemo: boolean;
  onOpen: (id: number) => void;
}

/** How the last email about something stands. It shows nothing if there has been none. */
export function LatestEmail({ message, isDemo, onOpen }: LatestEmailProps): ReactNode {
  if (!message) return null;
  return (
    <UnstyledButton className={classes.latest} onClick={() => onOpen(message.id)}>
      {message.isOutdated ? (
        <Badge {...BADGE} color="orange">
          Out of date
        </Badge>
      ) : (
        <EmailState state={message.state} isDemo={isDemo} />
      )}{' '}
      <Text span size="sm" c="dimmed" className="typed">
        <u>Email to {message.to || message.name}</u> · {emailTime(message)}
      </Text>
    </UnstyledButton>
  );
}

export function EmailButton(props: ButtonProps & { onClick: () => void }): ReactNode {
  return (
    <Button variant="default" leftSection={<IconMail size={18} />} {...props}>
      {props.children ?? 'Email'}
    </Button>
  );
}
