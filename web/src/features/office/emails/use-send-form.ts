import { field } from '@pilotlight/sync-protocol/records/described';
import { text } from '@pilotlight/sync-protocol/records/fields';
import { wordingFields } from '@pilotlight/sync-protocol/records/message';
import type { Message, Wording } from '@pilotlight/sync-protocol/records/message';
import type { Preview, SendingStatus } from '@pilotlight/sync-protocol/wire/messages';
import { useState } from 'react';
import type { NewEmail } from '../../../data/emailing.ts';
import { sendMessage } from '../../../data/messages.ts';
import { mailLink } from '../../../ui/contact.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import type { OfficeForm } from '../../../ui/form/office-form.ts';
import { addingOnce, problemOf } from '../../../ui/form/saving.ts';
import type { Adding } from '../../../ui/form/saving.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { queuedInWords } from './wording.ts';

const SCHEMA = wordingFields.extend({ to: field(text, 'To') });

const STANDS =
  'Your first try was queued after all, as it was typed then. Close this, and look under Emails.';

export type Typed = Wording & { to: string };

export interface Sending {
  email: NewEmail;
  preview: Preview;
  status: SendingStatus;
  /** Loads the preview again. */
  onStale: () => Promise<unknown>;
  onClose: () => void;
}

/** Each box follows a new preview, unless it has been typed in. */
export function useSendForm({ email, preview, status, onStale, onClose }: Sending): OfficeForm<Typed> {
  const [addOnce] = useState(() => addingOnce<Typed, Message[]>(() => crypto.randomUUID()));
  const { recipient, stamp } = preview;
  const steps: Adding<Typed, Message[]> = {
    add: (typed, once) =>
      sendMessage({ ...email.ask, ...typed, recipient, stamp }, once).catch(async (error: unknown) => {
        if (problemOf(error)?.code === 'stale') await onStale();
        throw error;
      }),
    amend: () => Promise.reject(new Error(STANDS)),
  };
  const form: OfficeForm<Typed> = useOfficeForm<Typed, Message[] | null>({
    schema: SCHEMA,
    initial: { to: preview.to, subject: preview.subject, text: preview.text },
    follows: () => true,
    save: async (typed) => (status.route === 'off' ? null : addOnce(typed, steps)),
    onSaved(messages) {
      // The dialog stays, since the PDF may be still to download.
      const { to, ...words } = form.getValues();
      if (!messages) return location.assign(mailLink(to.trim(), words));
      notifyDone(queuedInWords(messages, status.route));
      onClose();
    },
  });
  return form;
}
