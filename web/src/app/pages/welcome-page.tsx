import { Button, Center, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { logOut, wasShutOut } from '../../data/session.ts';
import { useSignInState } from '../../data/sign-in-state.ts';
import { signIn } from '../../data/sign-in.ts';
import { InstallSteps, useShouldInstall } from '../../features/engineer/install/install-steps.tsx';
import { Logo } from '../../ui/logo.tsx';
import { ErrorNote } from '../../ui/states.tsx';
import { STAY_SIGNED_IN } from '../../ui/stay-signed-in.ts';

export function WelcomePage(): ReactNode {
  const { busy, error } = useSignInState();
  const shouldInstall = useShouldInstall();
  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w="100%" maw={400} gap="lg">
        <Stack align="center" gap="xs" ta="center">
          <Logo size={72} />
          <Title order={1} mt="xs">
            Pilotlight
          </Title>
          <Text c="dimmed">Your jobs, customers and paperwork, with or without a signal.</Text>
        </Stack>
        {shouldInstall && (
          <Paper withBorder p="md">
            <Title order={2} mb="xs">
              Install it first
            </Title>
            <InstallSteps />
          </Paper>
        )}
        <ErrorNote>
          {error ?? (wasShutOut() && 'The office has signed this device out, and cleared it.')}
        </ErrorNote>
        <Button size="lg" loading={busy} onClick={() => void signIn()}>
          Sign in
        </Button>
        <Text size="sm" c="dimmed" ta="center">
          {STAY_SIGNED_IN}
        </Text>
        {error && (
          <Button variant="subtle" onClick={() => void logOut()}>
            Logout
          </Button>
        )}
      </Stack>
    </Center>
  );
}
