import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './ui/global.css';
import { showTooOld } from './ui/too-old.ts';

// The newest thing that the app uses. It came with Safari 16.4, the oldest that the build is made for.
if ('toWellFormed' in String.prototype) {
  // The databases open while React starts. Waiting for them saves drawing the screen twice.
  const read = import('./data/on-device.ts').then(({ readDevice }) => readDevice());
  void Promise.all([import('./main.tsx'), read]).then(([{ startApp }]) => startApp());
} else showTooOld();
