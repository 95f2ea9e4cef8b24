import { Button, Text } from '@mantine/core';
import type { BatchPreview } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import type { ReactNode } from 'react';
import { sendBatch, useBatchPreview } from '../../../data/bulk-mail.ts';
import type { BatchAsked, Recipient } from '../../../data/bulk-mail.ts';
import { useSendingStatus } from '../../../data/messages.ts';
import { useAction } from '../../../ui/action.ts';
import { mailLink } from '../../../ui/contact.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { notifyDone } from '../../../ui/notify.ts';
import { ErrorNote, Loaded } from '../../../ui/states.tsx';
import { useTicks } from '../../../ui/use-ticks.ts';
import { Warnings } from '../../../ui/warnings.tsx';
import { counted } from '../../../ui/wording.ts';
import { Recipients, Samples, Skipped } from './batch-lists.tsx';

const WORDS = {
  remind: {
    title: 'Send reminders',
    nobody: 'There is nobody here to remind.',
    how: 'A let home’s reminder goes to its landlord or agent. Each is checked again just before it goes.',
    whenOff: 'Use Email on each row, or Export for mail merge.',
  },
  chase: {
    title: 'Chase overdue invoices',
    nobody: 'There is nobody here to chase.',
    how: 'Each payer gets one email. It is checked again just before it goes, so nobody is chased for what they have paid.',
    whenOff: 'Open one payer’s invoices from Who owes to chase them from your own mail app.',
  },
};

function cautionsFor({ route, heldSince }: SendingStatus, whenOff: string, emails: number): string[] {
  if (route === 'off')
    return emails > 1 ? [`Email is not set up, so these cannot be sent together. ${whenOff}`] : [];
  if (route === 'demo') return ['This is the demo, so nothing leaves. Each email shows under Emails.'];
  return heldSince === null
    ? []
    : ['Email has been held since the restore. These will wait under Emails until it is released.'];
}

function OpenMailApp({ emails, samples: [only] }: BatchPreview): ReactNode {
  return (
    only &&
    emails.length === 1 && (
      <Button component="a" href={mailLink(only.to, only)}>
        Open in mail app
      </Button>
    )
  );
}

interface BatchDialogProps {
  asked: BatchAsked;
  onQueued?: () => void;
  onClose: () => void;
}

/** Says who will get a reminder or a chase, and who will not and why, before anything is queued. */
export function BatchDialog({ asked, onQueued, onClose }: BatchDialogProps): ReactNode {
  const words = WORDS[asked.what];
  const preview = useBatchPreview(asked);
  const status = useSendingStatus().data;
  const unticked = useTicks<Recipient>(({ customerId, accountId }) => `${customerId} ${accountId}`);
  const count = (preview.data?.emails.length ?? 0) - unticked.rows.length;
  const send = useAction(async () => {
    const { queued } = await sendBatch(asked, unticked.rows);
    notifyDone(queued > 0 ? `Queued ${counted(queued, 'email')}` : 'They had all been dealt with meanwhile');
    onQueued?.();
    onClose();
  });
  const action =
    status?.route === 'off' ? (
      preview.data && <OpenMailApp {...preview.data} />
    ) : (
      <Button disabled={count === 0} loading={send.busy} onClick={() => send.run()}>
        {count > 0 ? `Send ${counted(count, 'email')}` : 'Send'}
      </Button>
    );
  return (
    <Dialog title={words.title} actions={action} pinned onClose={onClose}>
      <Loaded query={preview}>
        {({ emails, skips, samples }) => (
          <>
            <Text size="sm">{emails.length > 0 ? words.how : words.nobody}</Text>
            {emails.length > 0 && <Recipients emails={emails} unticked={unticked} />}
            <Skipped skips={skips} />
            {emails.length > 0 && <Samples samples={samples} />}
            {emails.length > 0 && status && (
              <Warnings of={cautionsFor(status, words.whenOff, emails.length)} />
            )}
          </>
        )}
      </Loaded>
      <ErrorNote>{send.error}</ErrorNote>
    </Dialog>
  );
}
