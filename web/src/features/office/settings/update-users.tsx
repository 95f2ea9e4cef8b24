import { Alert, Button, Text } from '@mantine/core';
import { IconInfoCircle, IconRefresh } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { updateUsersFromDirectory } from '../../../data/settings.ts';
import { useAction } from '../../../ui/action.ts';
import { Section } from '../../../ui/section.tsx';
import { ErrorNote } from '../../../ui/states.tsx';

export function UpdateUsers(): ReactNode {
  const [message, setMessage] = useState('');
  const update = useAction(async () => {
    setMessage('');
    setMessage((await updateUsersFromDirectory()).message);
  });
  const button = (
    <Button leftSection={<IconRefresh size={18} />} loading={update.busy} onClick={() => update.run()}>
      Update
    </Button>
  );
  return (
    <Section title="Update internal users" actions={button}>
      <Text size="sm" c="dimmed">
        Brings in new starters, changed names and leavers from Microsoft Entra. Nobody is deleted.
      </Text>
      {message && (
        <Alert icon={<IconInfoCircle />} className="typed">
          {message}
        </Alert>
      )}
      <ErrorNote>{update.error}</ErrorNote>
    </Section>
  );
}
