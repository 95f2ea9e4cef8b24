import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { DataRouter } from 'react-router';
import { useNotificationUpkeep } from '../data/notification-upkeep.ts';
import { UpdatePrompt } from '../features/engineer/install/update-prompt.tsx';

/** All that the app has to do with its service worker, which waits until the first screen has been drawn. */
export function WorkerLink({ router }: { router: DataRouter }): ReactNode {
  useNotificationUpkeep(useCallback((path) => router.navigate(path), [router]));
  return <UpdatePrompt />;
}
