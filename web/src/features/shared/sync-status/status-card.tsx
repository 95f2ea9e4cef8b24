import { Button, Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSignInState } from '../../../data/sign-in-state.ts';
import { signIn } from '../../../data/sign-in.ts';
import { syncNow, useSyncStatus } from '../../../data/sync.ts';
import { useToday } from '../../../data/today.ts';
import { useAction } from '../../../ui/action.ts';
import { describeStatus } from './status-wording.ts';

export function StatusCard(): ReactNode {
  const status = useSyncStatus();
  const { headline, detail, advice, colour, icon: Picture } = describeStatus(status, useToday());
  const signingIn = useSignInState().busy;
  const sync = useAction(syncNow);
  return (
    <Paper withBorder p="md">
      <Stack gap="sm">
        <Group wrap="nowrap" gap="sm">
          <ThemeIcon size={48} radius="xl" variant="light" color={colour}>
            <Picture />
          </ThemeIcon>
          <div>
            <Text fw={650} size="lg" lh={1.3}>
              {headline}
            </Text>
            <Text c="dimmed" size="sm">
              {detail}
            </Text>
          </div>
        </Group>
        <Text>{advice}</Text>
        <Group grow gap="xs">
          {status.needsSignIn && (
            <Button size="md" loading={signingIn} onClick={() => void signIn()}>
              Sign in
            </Button>
          )}
          <Button
            size="md"
            variant={status.needsSignIn ? 'default' : 'filled'}
            leftSection={<IconRefresh size={18} />}
            loading={sync.busy}
            onClick={() => sync.run()}
          >
            Sync now
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
