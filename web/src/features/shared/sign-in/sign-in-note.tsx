import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSyncStatus } from '../../../data/sync.ts';
import { STAY_SIGNED_IN } from '../../../ui/stay-signed-in.ts';

/** A tap on the status goes straight to the provider, so this has to be read before it. */
export function SignInNote(): ReactNode {
  return (
    useSyncStatus().state === 'sign-in' && (
      <Paper withBorder p="sm">
        <Text size="sm">
          <b>Tap Sign in to sync, above.</b> {STAY_SIGNED_IN}
        </Text>
      </Paper>
    )
  );
}
