import { Button, Group, Text } from '@mantine/core';
import type { Message } from '@pilotlight/sync-protocol/records/message';
import type { ReactNode } from 'react';
import { readEmail } from '../../../data/emailing.ts';
import { useIsDemo } from '../../../data/messages.ts';
import { EmailState, emailTime } from '../../../ui/email-state.tsx';
import { useIsNarrow } from '../../../ui/narrow.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { SetAside } from './set-aside.tsx';

export function senderInWords({ sentBy }: Message): string {
  return sentBy || 'Automatic';
}

export function Reason({ message: { reason, state } }: { message: Message }): ReactNode {
  if (!reason) return null;
  return (
    <Text size="sm" c={state === 'withdrawn' ? 'dimmed' : 'var(--caution)'} className="typed">
      {reason}
    </Text>
  );
}

export function MessageRows({ messages, empty }: { messages: Message[]; empty?: string }): ReactNode {
  const [isDemo, narrow] = [useIsDemo(), useIsNarrow()];
  return (
    <Rows empty={empty}>
      {messages.map((message) => {
        const { id, subject, state, name, to } = message;
        const actions = (
          <>
            <SetAside message={message} size="xs" />
            <Button size="xs" variant="default" aria-label={`Open ${subject}`} onClick={() => readEmail(id)}>
              Open
            </Button>
          </>
        );
        return (
          <Row key={id} actions={!narrow && actions}>
            <Group gap="2px 10px">
              <Text fw={600} className="typed">
                {subject}
              </Text>
              <EmailState state={state} isDemo={isDemo} />
            </Group>
            <Text size="sm" className="typed">
              To {[name, to].filter(Boolean).join(' · ')}
            </Text>
            <Text size="sm" c="dimmed" className="typed">
              {emailTime(message)} · {senderInWords(message)}
            </Text>
            <Reason message={message} />
            {narrow && (
              <Group gap="xs" mt={6}>
                {actions}
              </Group>
            )}
          </Row>
        );
      })}
    </Rows>
  );
}
