import { Button, Group, Paper, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Workbox } from 'workbox-window';
import { draftsWritten } from '../../../data/draft-writes.ts';
import { useProfile } from '../../../data/session.ts';
import { useSyncStatus } from '../../../data/sync.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

type OnReady = (update: () => void) => void;

let registering: Promise<unknown> | undefined;

/** Registers the service worker, and calls back with the way to switch whenever a new version is ready. */
function register(onReady: OnReady): Promise<unknown> {
  const worker = new Workbox('/sw.js');
  let asked = false;
  let controlled = navigator.serviceWorker.controller !== null;
  worker.addEventListener('waiting', () =>
    onReady(() => {
      asked = true;
      worker.messageSkipWaiting();
    }),
  );
  worker.addEventListener('controlling', () => {
    // When another tab made the switch, this one may be in the middle of something. It waits to be asked.
    if (asked) location.reload();
    else if (controlled) onReady(() => location.reload());
    controlled = true;
  });
  return worker.register({ immediate: true }).catch(() => {});
}

/** A first install that loses its signal takes its registration with it, and must be begun again. */
function keepRegistered(onReady: OnReady): void {
  const again = async (): Promise<unknown> =>
    (await navigator.serviceWorker.getRegistration()) ?? register(onReady);
  registering = registering?.then(again) ?? register(onReady);
}

function checkForUpdate(): void {
  if (document.visibilityState !== 'visible') return;
  navigator.serviceWorker
    .getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
}

function watchForUpdates(): () => void {
  document.addEventListener('visibilitychange', checkForUpdate);
  const timer = setInterval(checkForUpdate, CHECK_EVERY_MS);
  return () => {
    document.removeEventListener('visibilitychange', checkForUpdate);
    clearInterval(timer);
  };
}

/**
 * Not before sign-in: in WebKit, an install that is under way when the page leaves for the provider never ends.
 * Nor while the first diary is on its way, since storing the app would take half of a weak link from it.
 */
function useMayInstall(): boolean {
  const signedIn = useProfile() !== null;
  const { asOf, state } = useSyncStatus();
  const [may, setMay] = useState(false);
  if (!may && signedIn && (asOf !== null || state !== 'syncing')) setMay(true);
  return may;
}

export function UpdatePrompt(): ReactNode {
  const [ready, setReady] = useState<{ update: () => void } | null>(null);
  const mayInstall = useMayInstall() && import.meta.env.PROD && 'serviceWorker' in navigator;
  // Each sync that gets through shows that there is a signal.
  const { asOf } = useSyncStatus();
  useEffect(() => {
    if (mayInstall) keepRegistered((update) => setReady({ update }));
  }, [mayInstall, asOf]);
  useEffect(() => (mayInstall ? watchForUpdates() : undefined), [mayInstall]);
  if (!ready) return null;
  return (
    <Paper
      component="aside"
      aria-label="Update"
      withBorder
      shadow="lg"
      p="sm"
      pos="fixed"
      top="calc(var(--header-height) + 8px)"
      left={8}
      right={8}
      maw={420}
      mx="auto"
      style={{ zIndex: 150 }}
    >
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Text size="sm" role="alert">
          A new version is ready.
        </Text>
        <Group gap={6} wrap="nowrap">
          <Button variant="subtle" color="gray" px="sm" onClick={() => setReady(null)}>
            Later
          </Button>
          <Button px="sm" onClick={() => void draftsWritten().then(ready.update)}>
            Update
          </Button>
        </Group>
      </Group>
    </Paper>
  );
}
