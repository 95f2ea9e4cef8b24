import { showGlance, showTooOld } from './ui/glance.ts';

// The newest thing that the app uses. It came with Safari 16.4, the oldest that the build is made for.
if ('toWellFormed' in String.prototype) {
  try {
    showGlance();
  } finally {
    void import('./main.tsx');
  }
} else showTooOld();
