import { List } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';

const STEPS = {
  ios: [
    'Open this page in Safari, on iOS 16.4 or later, and tap Share.',
    'Tap Add to Home Screen, then Add.',
    'Open Pilotlight from the home screen and sign in there. It keeps its own storage, so first send anything that is waiting in Safari.',
  ],
  android: [
    'Open this page in Chrome and tap the menu, ⋮.',
    'Tap Add to Home screen, then Install.',
    'Open Pilotlight from the home screen and sign in.',
  ],
};

type System = keyof typeof STEPS;

function thisSystem(): System | undefined {
  const { userAgent, maxTouchPoints } = navigator;
  if (userAgent.includes('Android')) return 'android';
  // An iPad calls itself a Macintosh.
  return /iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0 ? 'ios' : undefined;
}

/** True on a phone or tablet where the app is open in a browser tab. */
export function useShouldInstall(): boolean {
  const installed = useMediaQuery('(display-mode: standalone)', false, { getInitialValueInEffect: false });
  return !installed && thisSystem() !== undefined;
}

export function InstallSteps({ system = thisSystem() ?? 'android' }: { system?: System }): ReactNode {
  return (
    <List type="ordered" spacing={6} pr="md">
      {STEPS[system].map((step) => (
        <List.Item key={step}>{step}</List.Item>
      ))}
    </List>
  );
}
