import { Button, Text } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSignInState } from '../../../data/sign-in-state.ts';
import { useSyncStatus } from '../../../data/sync.ts';
import { useToday } from '../../../data/today.ts';
import { notifyFailure } from '../../../ui/notify.ts';
import { describeStatus } from './status-wording.ts';

const signIn = async (): Promise<void> => (await import('../../../data/sign-in.ts')).signIn();

/** Always in sight. It opens the sync screen, or signs in when that is all that is needed. */
export function SyncBadge(): ReactNode {
  const status = useSyncStatus();
  const { busy, error } = useSignInState();
  const { headline, detail, colour, icon: Picture } = describeStatus(status, useToday());
  useEffect(() => {
    if (error) notifyFailure(error);
  }, [error]);

  const look = {
    variant: 'light',
    color: colour,
    h: 44,
    px: 10,
    leftSection: <Picture size={20} stroke={1.8} />,
  };
  const words = (
    <span style={{ textAlign: 'left' }}>
      <Text span display="block" fz={13} fw={650} lh={1.25}>
        {headline}
      </Text>{' '}
      <Text span display="block" fz={11} fw={450} lh={1.25}>
        {detail}
      </Text>
    </span>
  );
  return (
    <output
      aria-label="Sync status"
      aria-live={status.state === 'up-to-date' ? 'off' : 'polite'}
      style={{ flex: 'none' }}
    >
      {status.state === 'sign-in' ? (
        <Button {...look} display="block" loading={busy} onClick={() => void signIn().catch(notifyFailure)}>
          {words}
        </Button>
      ) : (
        <Button {...look} display="block" component={Link} to={screens.sync}>
          {words}
        </Button>
      )}
    </output>
  );
}
