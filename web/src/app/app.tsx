import { MantineProvider } from '@mantine/core';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { allowBackground, useBackgroundAllowed } from '../data/background.ts';
import { useProfile } from '../data/session.ts';
import { useStorageFault, useView } from '../data/view.ts';
import { lazyNamed } from '../ui/lazy.ts';
import { Optional } from '../ui/optional.tsx';
import { cssVariables, theme } from '../ui/theme.ts';

const SignInWatcher = lazyNamed('SignInWatcher', () => import('../data/sign-in-watcher.tsx'));
const Overlays = lazyNamed('Overlays', () => import('../ui/overlays.tsx'));
const WorkerLink = lazyNamed('WorkerLink', () => import('./worker-link.tsx'));

/** What starts once the first screen has been drawn. */
function Background({ router }: { router: DataRouter }): ReactNode {
  const [profile, view, fault] = [useProfile(), useView(), useStorageFault()];
  const isDrawn = !profile || view !== null || fault !== null;
  useEffect(() => {
    if (isDrawn) allowBackground();
  }, [isDrawn]);
  return (
    useBackgroundAllowed() && (
      <>
        <Optional>
          <SignInWatcher />
        </Optional>
        <Optional>
          <Overlays />
        </Optional>
        <Optional>
          <WorkerLink router={router} />
        </Optional>
      </>
    )
  );
}

export function App({ router }: { router: DataRouter }): ReactNode {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <RouterProvider router={router} />
      <Background router={router} />
    </MantineProvider>
  );
}
