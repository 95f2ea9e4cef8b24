import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './ui/global.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { createRouter } from './app/routes.tsx';
import { watchDiary } from './data/diary-watch.ts';
import { followWithGlance } from './data/glance.ts';
import { restoreRoute } from './data/last-route.ts';
import { resumeSession } from './data/session.ts';

followWithGlance();
watchDiary();
resumeSession();
restoreRoute();
createRoot(document.getElementById('root') as HTMLElement).render(<App router={createRouter()} />);
