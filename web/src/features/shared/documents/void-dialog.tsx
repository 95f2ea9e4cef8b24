import { Button, Text, Textarea } from '@mantine/core';
import { DOCUMENT_TITLES } from '@pilotlight/sync-protocol/records/document';
import type { DocumentKind, ListedDocument } from '@pilotlight/sync-protocol/records/document';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { voidDocument } from '../../../data/documents.ts';
import { useAction } from '../../../ui/action.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { notifyDone } from '../../../ui/notify.ts';
import { ErrorNote } from '../../../ui/states.tsx';

const CONSEQUENCES: Record<DocumentKind, string> = {
  'job-sheet': '',
  'gas-safety': "The customer's Gas Check Due will no longer count it.",
  'warning-notice': 'Anything that a gas safety record found unsafe will need a new notice.',
  'service-record': '',
  'commissioning-record': "The appliance's warranty will no longer be taken from it.",
};

export function VoidDialog({
  document,
  onClose,
}: {
  document: ListedDocument;
  onClose: () => void;
}): ReactNode {
  const { id, kind, number } = document;
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  const isBlank = reason.trim() === '';
  const voiding = useAction(async () => {
    setTried(true);
    if (isBlank) return;
    await voidDocument(id, reason);
    notifyDone(`${number} is void`);
    onClose();
  });
  const button = (
    <Button color="red" aria-busy={voiding.busy} onClick={() => voiding.run()}>
      Void
    </Button>
  );
  return (
    <Dialog title={`Void this ${DOCUMENT_TITLES[kind].toLowerCase()}?`} onClose={onClose} actions={button}>
      <Text>
        {number} will be kept and marked as void, and this cannot be undone. {CONSEQUENCES[kind]} Tell anyone
        who has a copy.
      </Text>
      <Textarea
        label="Reason"
        description="Engineers can read this."
        required
        autosize
        minRows={2}
        data-autofocus
        value={reason}
        error={tried && isBlank && 'Say why it is void.'}
        onChange={(event) => setReason(event.currentTarget.value)}
      />
      <ErrorNote>{voiding.error}</ErrorNote>
    </Dialog>
  );
}
