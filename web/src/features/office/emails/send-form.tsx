import { Alert, Button, Radio, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { Wording } from '@pilotlight/sync-protocol/records/message';
import type { Preview, SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { FoldedList } from '../../../ui/folded-list.tsx';
import { EmailInput } from '../../../ui/form/email-input.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { Warnings } from '../../../ui/warnings.tsx';
import { counted } from '../../../ui/wording.ts';
import { Attachments, FileToAttach } from './attachments.tsx';
import { useSendForm } from './use-send-form.ts';
import type { Sending, Typed } from './use-send-form.ts';
import { DEMO_NOTE, earlierInWords } from './wording.ts';

const ROLES = { customer: 'Occupant', account: 'Landlord or agent' };

function routeInWords({ route, from }: SendingStatus): string {
  if (route === 'off')
    return 'Email is off, so this goes from your own mail app, and no record is kept here.';
  return route === 'demo' ? DEMO_NOTE : `It goes from ${from}.`;
}

function cautionsOn({ email, preview, status }: Sending): string[] {
  const own = [email.caution, ...earlierInWords(preview), ...preview.cautions.map(({ text }) => text)];
  const ofQueue = [
    preview.emails > 1 && `They are too large for one email, so will go in ${preview.emails}.`,
    status.heldSince !== null && 'Email is on hold after a restore, so this will wait for the review.',
    status.trouble && `Email is stuck for now, so this will wait. ${status.trouble}`,
  ];
  return [...own, ...(status.route === 'off' ? [] : ofQueue)].flatMap((line) => line || []);
}

const inFull = ({ subject, text }: Wording): string => `${subject}\n\n${text}`;

/** Typed words are kept when the preview changes, and may then give an old amount or the wrong name. */
function NewerWords({ form, preview }: { form: OfficeForm<Typed>; preview: Preview }): ReactNode {
  const latest = inFull(preview);
  const [typedOver, setTypedOver] = useState(latest);
  if (typedOver === latest) return null;
  if (inFull(form.values) === latest) setTypedOver(latest);
  return (
    <Alert color="orange" p="sm" title="Check your words">
      <Stack gap="xs" align="start">
        <Text size="sm">They were typed before the details changed. Left alone, it would now say:</Text>
        <Text size="sm" className="typed">
          {latest}
        </Text>
        <Button variant="default" onClick={() => form.set({ subject: preview.subject, text: preview.text })}>
          Use these words
        </Button>
      </Stack>
    </Alert>
  );
}

interface SendFormProps extends Sending {
  onRecipient: (recipient: Preview['recipient']) => void;
  /** It goes at the top. */
  children: ReactNode;
}

export function SendForm({ onRecipient, children, ...sending }: SendFormProps): ReactNode {
  const { email, preview, status, onClose } = sending;
  const { load, zipName } = email;
  const { recipients, attachments } = preview;
  const form = useSendForm(sending);
  const [viewed, setViewed] = useState<number | null>(null);
  const isOff = status.route === 'off';
  const name = recipients.find(({ recipient }) => recipient === preview.recipient)?.name || 'This account';

  function choose(recipient: Preview['recipient']): void {
    // An address typed for one of them is not the other's.
    form.set({ to: preview.to });
    onRecipient(recipient);
  }

  return (
    <FormDialog
      title={email.title}
      size={620}
      pinned
      form={form}
      submit={isOff ? 'Open mail app' : 'Send'}
      cancel={isOff ? 'Close' : 'Cancel'}
      covered={viewed !== null}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed" className="typed">
        {routeInWords(status)}
      </Text>
      {children}
      <Warnings of={cautionsOn(sending)} />
      {recipients.length > 1 && (
        <Radio.Group label="Send to" value={preview.recipient} onChange={choose}>
          {recipients.map(({ recipient, name: whose }) => (
            <Radio
              key={recipient}
              value={recipient}
              label={`${ROLES[recipient]}: ${whose}`}
              classNames={{ label: 'typed' }}
              styles={{ body: { alignItems: 'center' }, label: { paddingBlock: 12 } }}
            />
          ))}
        </Radio.Group>
      )}
      <EmailInput
        {...form.field('to')}
        description={
          preview.to ? `For ${name}.` : `${name} has no email address. One typed here is used this once.`
        }
        data-autofocus={preview.to ? undefined : true}
      />
      <TextInput {...form.field('subject')} />
      <Textarea {...form.field('text')} autosize minRows={5} maxRows={12} />
      <NewerWords form={form} preview={preview} />
      {zipName && (
        <FoldedList
          summary={counted(attachments.length, 'gas safety record')}
          lines={attachments.map(({ fileName }) => fileName)}
        />
      )}
      {load && isOff && <FileToAttach fileName={zipName ?? attachments[0]?.fileName ?? ''} load={load} />}
      {load && !isOff && !zipName && (
        <Attachments attachments={attachments} load={load} viewed={viewed} onView={setViewed} />
      )}
    </FormDialog>
  );
}
