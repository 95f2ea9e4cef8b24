import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { createRouter } from './app/routes.tsx';
import { watchDiary } from './data/diary-watch.ts';
import { restoreRoute } from './data/last-route.ts';
import { resumeSession } from './data/session.ts';

export function startApp(): void {
  watchDiary();
  resumeSession();
  restoreRoute();
  createRoot(document.getElementById('root') as HTMLElement).render(<App router={createRouter()} />);
}
