import { Alert, Button, Stack, Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { isKeptPaper } from '@pilotlight/sync-protocol/wire/forgetting';
import type { ForgetPreview } from '@pilotlight/sync-protocol/wire/forgetting';
import { IconAlertTriangle, IconEraser } from '@tabler/icons-react';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { forgetCustomer, useForgetPreview } from '../../../data/personal-data.ts';
import { useAction } from '../../../ui/action.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { ErrorNote, Loaded } from '../../../ui/states.tsx';
import { KeptDocuments } from './kept-documents.tsx';
import { KeptInvoices, MoneyOutstanding } from './kept-invoices.tsx';
import { erasedThings } from './wording.ts';

function StillWiping({ id }: { id: number }): ReactNode {
  const retry = useAction(() => forgetCustomer(id));
  return (
    <>
      <Alert color="orange" icon={<IconAlertTriangle />} title="Not finished yet">
        <Text size="sm" mb="xs">
          Their details are out of use, but old copies are still to be wiped from the database file. A backup
          or a full disk can hold that up, and the server keeps trying.
        </Text>
        <Button size="xs" variant="default" loading={retry.busy} onClick={() => retry.run()}>
          Try now
        </Button>
      </Alert>
      <ErrorNote>{retry.error}</ErrorNote>
    </>
  );
}

function Standing({ preview }: { preview: ForgetPreview }): ReactNode {
  const { id, forgottenOn, isWiping } = preview;
  const due = erasedThings(preview);
  if (isWiping) return <StillWiping id={id} />;
  return (
    <Alert
      color={due ? 'orange' : 'gray'}
      icon={<IconEraser />}
      title={`Forgotten on ${formatDay(forgottenOn)}`}
    >
      <Text size="sm">
        Their details have been erased. Their jobs stay as figures, and nothing can be added or booked.
        {due && ` You can now erase ${due}.`}
      </Text>
      {due && (
        <ConfirmedButton
          verb="Erase"
          subject={due}
          warning={`${due} will be erased. This cannot be undone.`}
          outcome="Erased"
          act={() => forgetCustomer(id)}
          variant="filled"
          size="xs"
          mt="xs"
        />
      )}
    </Alert>
  );
}

/** How far the erasure has got, and what has had to stay. */
export function ForgottenCustomer({ id }: { id: number }): ReactNode {
  const query = useForgetPreview(id);
  // This takes the place of a page that was scrolled down to Forget.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  // The preview from before the erasure lingers until it has been fetched again.
  const data = query.data?.forgottenOn ? query.data : undefined;
  return (
    <Loaded query={{ ...query, data }}>
      {(preview) => (
        <Stack>
          <Standing preview={preview} />
          <MoneyOutstanding preview={preview} />
          <KeptDocuments kept={preview.kept.flatMap((each) => (isKeptPaper(each) ? [] : each))} />
          <KeptInvoices kept={preview.kept.filter(isKeptPaper)} />
        </Stack>
      )}
    </Loaded>
  );
}
