import { Alert, Button, List, Text, TextInput, Title } from '@mantine/core';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { isTheirName } from '@pilotlight/sync-protocol/rules/forgetting';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import type { ForgetPreview } from '@pilotlight/sync-protocol/wire/forgetting';
import { IconCalendarX } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { forgetCustomer, useForgetPreview } from '../../../data/personal-data.ts';
import { useAction } from '../../../ui/action.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { notifyDone, notifyFailure } from '../../../ui/notify.ts';
import { Loaded } from '../../../ui/states.tsx';
import { MoneyOutstanding } from './kept-invoices.tsx';
import { whatGoes, whatStays } from './wording.ts';

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  return (
    <div>
      <Title order={3} size="h5" mb={4}>
        {title}
      </Title>
      <List size="sm" spacing={4} className="typed">
        {lines.map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
    </div>
  );
}

function Consequences({ preview }: { preview: ForgetPreview }): ReactNode {
  return (
    <>
      <Lines title="Erased for good" lines={whatGoes(preview)} />
      <Lines title="Kept" lines={whatStays(preview)} />
      <MoneyOutstanding preview={preview} />
      {preview.cancelledJobs > 0 && (
        <Alert color="orange" icon={<IconCalendarX />}>
          Work booked for today or later is cancelled, on {counted(preview.cancelledJobs, 'job')}.
        </Alert>
      )}
    </>
  );
}

export function ForgetDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useForgetPreview(id);
  const [typed, setTyped] = useState('');
  const name = query.data?.name;
  const isConfirmed = name !== undefined && isTheirName(typed, name);
  // Toasts, because this dialog goes with the customer's page, which can be before the server has finished.
  const forget = useAction(() => forgetCustomer(id).then(() => notifyDone('Forgotten'), notifyFailure));
  const action = (
    <Button color="red" disabled={!isConfirmed} loading={forget.busy} onClick={() => forget.run()}>
      Forget
    </Button>
  );
  return (
    <Dialog title={`Forget ${name ? fullName(name) : 'this customer'}?`} onClose={onClose} actions={action}>
      <Loaded query={query}>
        {(preview) => (
          <>
            <Consequences preview={preview} />
            <TextInput
              label={`Type ${fullName({ ...preview.name, title: '' })} to confirm`}
              className="typed"
              autoComplete="off"
              spellCheck={false}
              value={typed}
              onChange={(event) => setTyped(event.currentTarget.value)}
            />
            <Text size="sm" c="dimmed">
              This cannot be undone. Saving pauses for everyone while it runs, usually for a few seconds.
            </Text>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
