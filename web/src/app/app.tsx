import { MantineProvider } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { useBackgroundAllowed } from '../data/background.ts';
import { lazyNamed } from '../ui/lazy.ts';
import { Optional } from '../ui/optional.tsx';
import { cssVariables, theme } from '../ui/theme.ts';

const SignInWatcher = lazyNamed('SignInWatcher', () => import('../data/sign-in-watcher.tsx'));
const Overlays = lazyNamed('Overlays', () => import('../ui/overlays.tsx'));
const UpdatePrompt = lazyNamed(
  'UpdatePrompt',
  () => import('../features/engineer/install/update-prompt.tsx'),
);

export function App({ router }: { router: DataRouter }): ReactNode {
  const settled = useBackgroundAllowed();
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <RouterProvider router={router} />
      {settled && (
        <>
          <Optional>
            <SignInWatcher />
          </Optional>
          <Optional>
            <Overlays />
          </Optional>
          <Optional>
            <UpdatePrompt />
          </Optional>
        </>
      )}
    </MantineProvider>
  );
}
