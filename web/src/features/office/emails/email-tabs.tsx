import { Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import type { Message } from '@pilotlight/sync-protocol/records/message';
import { IconMail } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { sendFailedAgain, useMessagePage, useSendingStatus, withdrawBulk } from '../../../data/messages.ts';
import { Pages, usePagedView } from '../../../ui/pages.tsx';
import type { PagedView } from '../../../ui/pages.tsx';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { counted } from '../../../ui/wording.ts';
import { MessageRows } from './message-rows.tsx';
import { QueueButton } from './queue-button.tsx';
import classes from './emails.module.css';

const TABS = {
  attention: {
    label: 'Needs attention',
    filters: { needsAttention: true, sortDesc: true },
    empty: 'An email that was not sent, or may not have gone, waits here for you.',
  },
  waiting: { label: 'Waiting', filters: { state: 'queued' }, empty: 'No email is waiting to send.' },
  held: { label: 'Held', filters: { state: 'held' }, empty: 'Emails are held only after a restore.' },
  all: {
    label: 'All',
    filters: { withWithdrawn: true, sortDesc: true },
    empty: 'Use the Email button on a document, quote, invoice or job.',
  },
};

type Tab = keyof typeof TABS;

function SendFailed(): ReactNode {
  const isOn = (useSendingStatus().data?.route ?? 'off') !== 'off';
  const question = {
    title: 'Send all that failed again?',
    message:
      'Each is checked again first. Any that may not have gone, or is no longer true, is left for you to judge by itself.',
    confirm: 'Send again',
  };
  const outcome = (emails: number): string => `Queued ${counted(emails, 'email')}`;
  return (
    isOn && (
      <QueueButton
        label="Send all failed again"
        question={question}
        act={sendFailedAgain}
        outcome={outcome}
      />
    )
  );
}

function WithdrawReminders(): ReactNode {
  const question = {
    title: 'Withdraw the waiting reminders?',
    message: 'No reminder or chase that is still waiting will go. Other emails stay in the queue.',
    confirm: 'Withdraw',
    danger: true,
  };
  const outcome = (emails: number): string => `Withdrew ${counted(emails, 'email')}`;
  return (
    <QueueButton
      label="Withdraw waiting reminders"
      question={question}
      act={withdrawBulk}
      outcome={outcome}
    />
  );
}

function List({ tab, view }: { tab: Tab; view: PagedView }): ReactNode {
  const query = useMessagePage(TABS[tab].filters, view.page);
  const listed = (rows: Message[]): ReactNode => (
    <>
      {(tab === 'attention' || tab === 'waiting') && (
        <Group>{tab === 'attention' ? <SendFailed /> : <WithdrawReminders />}</Group>
      )}
      <Paper withBorder p="md" className={classes.list}>
        <MessageRows messages={rows} />
      </Paper>
    </>
  );
  return (
    <Stack gap="sm">
      <Loaded query={query}>
        {({ rows, total, pages }) =>
          total === 0 ? (
            <Empty icon={IconMail} title="No emails here">
              {TABS[tab].empty}
            </Empty>
          ) : (
            <>
              {listed(rows)}
              <Pages view={view} pages={pages} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}

export function EmailTabs(): ReactNode {
  const view = usePagedView();
  const status = useSendingStatus().data;
  const tabs = Object.keys(TABS) as Tab[];
  const open = tabs.find((tab) => tab === view.params.get('tab')) ?? 'all';
  const counts = { attention: status?.needsAttention, waiting: status?.queued, held: status?.held, all: 0 };
  return (
    <Tabs value={open} onChange={(tab) => tab && view.change({ tab })}>
      <Tabs.List aria-label="Emails">
        {tabs.map((tab) => (
          <Tabs.Tab
            key={tab}
            value={tab}
            mih={44}
            px={{ base: 8, xs: 16 }}
            flex={{ base: 'auto', xs: 'none' }}
          >
            {TABS[tab].label}{' '}
            <Text span inherit c="dimmed">
              {counts[tab] ? counts[tab].toLocaleString('en-GB') : ''}
            </Text>
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map((tab) => (
        <Tabs.Panel key={tab} value={tab} pt="sm">
          {tab === open && <List tab={tab} view={view} />}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
