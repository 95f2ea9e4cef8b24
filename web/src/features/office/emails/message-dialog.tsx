import { Button, Group, Text } from '@mantine/core';
import type { Message } from '@pilotlight/sync-protocol/records/message';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { closeEmail } from '../../../data/emailing.ts';
import { attachmentPdf, useMessage, useSendingStatus } from '../../../data/messages.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { EmailState, emailTime } from '../../../ui/email-state.tsx';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { useFocusRestored } from '../../../ui/focus.ts';
import { Loaded } from '../../../ui/states.tsx';
import { TextLink } from '../../../ui/text-link.tsx';
import { AgainDialog } from './again-dialog.tsx';
import { Attachments } from './attachments.tsx';
import { Reason, senderInWords } from './message-rows.tsx';
import { SetAside } from './set-aside.tsx';
import classes from './emails.module.css';

function Words({ message, isDemo }: { message: Message; isDemo: boolean }): ReactNode {
  const { customerId, accountId, name, to, state, text } = message;
  const page = accountId === null ? screens.customer(customerId ?? 0) : screens.account(accountId);
  return (
    <>
      <div>
        <Group gap="4px 8px" mb={4}>
          <EmailState state={state} isDemo={isDemo} />
          <Text size="sm" c="dimmed" className="typed">
            {emailTime(message)} · {senderInWords(message)}
          </Text>
        </Group>
        <Reason message={message} />
      </div>
      <Facts>
        <Fact label="To" long>
          <TextLink to={page}>{name || 'An account with no name'}</TextLink>
          {`\n${to}`}
        </Fact>
      </Facts>
      <div className={`${classes.words} typed`}>{text}</div>
    </>
  );
}

/** One email in full, with what can still be done about it. */
export function MessageDialog({ id }: { id: number }): ReactNode {
  useFocusRestored();
  const query = useMessage(id);
  const route = useSendingStatus().data?.route ?? 'off';
  const [viewed, setViewed] = useState<number | null>(null);
  const [isAsking, setAsking] = useState(false);
  const message = query.data;
  if (message && isAsking)
    return <AgainDialog message={message} route={route} onClose={() => setAsking(false)} />;

  const actions = message && (
    <>
      <SetAside message={message} />
      {route !== 'off' && ['failed', 'unsure', 'withdrawn'].includes(message.state) && (
        <Button onClick={() => setAsking(true)}>Send again</Button>
      )}
    </>
  );
  return (
    <Dialog
      title={message?.subject ?? 'Email'}
      actions={actions}
      covered={viewed !== null}
      onClose={closeEmail}
    >
      <Loaded query={query}>
        {(loaded) => (
          <>
            <Words message={loaded} isDemo={route === 'demo'} />
            <Attachments
              attachments={loaded.attachments}
              load={(position) => attachmentPdf(id, position)}
              viewed={viewed}
              onView={setViewed}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
