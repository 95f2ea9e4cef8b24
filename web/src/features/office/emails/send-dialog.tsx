import type { Preview } from '@pilotlight/sync-protocol/wire/messages';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { closeEmail } from '../../../data/emailing.ts';
import type { NewEmail } from '../../../data/emailing.ts';
import { usePreview, useSendingStatus } from '../../../data/messages.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useFocusRestored } from '../../../ui/focus.ts';
import { problemOf } from '../../../ui/form/saving.ts';
import { ErrorNote, LoadFailure, Loading } from '../../../ui/states.tsx';
import { SendForm } from './send-form.tsx';

/** The one dialog from which anything is emailed. */
export function SendDialog({ email }: { email: NewEmail }): ReactNode {
  useFocusRestored();
  const [recipient, setRecipient] = useState<Preview['recipient']>();
  const query = usePreview({ ...email.ask, recipient });
  const status = useSendingStatus();
  // The form stays, with what has been typed, while another recipient's preview loads.
  const [preview, setPreview] = useState(query.data);
  if (query.data && query.data !== preview) setPreview(query.data);

  const close = (): void => {
    closeEmail();
    email.onClosed?.();
  };
  const error = query.error ?? (status.data ? null : status.error);
  const failure =
    problemOf(error)?.code === 'cannot-send' ? (
      <ErrorNote>{error?.message}</ErrorNote>
    ) : (
      <LoadFailure error={error} onRetry={() => Promise.all([query.refetch(), status.refetch()])} />
    );
  if (!preview || !status.data) {
    return (
      <Dialog title={email.title} onClose={close}>
        {error ? failure : <Loading />}
      </Dialog>
    );
  }
  return (
    <SendForm
      email={email}
      preview={preview}
      status={status.data}
      onRecipient={setRecipient}
      onStale={query.refetch}
      onClose={close}
    >
      {failure}
    </SendForm>
  );
}
