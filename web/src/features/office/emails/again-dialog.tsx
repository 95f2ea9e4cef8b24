import { Text } from '@mantine/core';
import { messageSchema } from '@pilotlight/sync-protocol/records/message';
import type { Message } from '@pilotlight/sync-protocol/records/message';
import type { SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import type { ReactNode } from 'react';
import { sendAgain } from '../../../data/messages.ts';
import { EmailInput } from '../../../ui/form/email-input.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useEntryForm } from '../../../ui/money/entry-form.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Warnings } from '../../../ui/warnings.tsx';
import { queuedInWords } from './wording.ts';

const SCHEMA = messageSchema.pick({ to: true }).refine(({ to }) => to.trim() !== '', {
  path: ['to'],
  message: 'Is required',
});

const MAY_DOUBLE =
  "This may have reached them already, and they would then get it twice. Ask them first, or look in the mailbox's Sent Items.";

interface AgainDialogProps {
  message: Message;
  route: SendingStatus['route'];
  onClose: () => void;
}

export function AgainDialog({ message, route, onClose }: AgainDialogProps): ReactNode {
  const form = useEntryForm<Pick<Message, 'to'>, Message>({
    // One that had no address takes the record's, if that has one now.
    schema: message.to ? SCHEMA : messageSchema.pick({ to: true }),
    initial: { to: message.to },
    add: ({ to }, once) => sendAgain(message.id, to === message.to ? undefined : to, once),
    onSaved(queued) {
      notifyDone(queuedInWords([queued], route));
      onClose();
    },
  });
  return (
    <FormDialog title="Send this email again?" form={form} submit="Send again" onClose={onClose}>
      <Warnings of={message.state === 'unsure' ? [MAY_DOUBLE] : []} />
      <EmailInput {...form.field('to')} data-autofocus />
      <Text size="sm" c="dimmed" className="typed">
        An address typed here is used this once. If you have corrected it on the page for {message.name},
        leave this as it is and the new one is used.
      </Text>
    </FormDialog>
  );
}
