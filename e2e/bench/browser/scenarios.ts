import type { Scenario } from '../scenario.ts';
import { installedApp } from './app.ts';
import { scheduleDay } from './schedule.ts';
import { coldStarts } from './start.ts';
import { syncLibraries } from './sync-libraries.ts';

export const scenarios: Scenario[] = [
  { name: 'sync', run: syncLibraries },
  { name: 'app', run: installedApp },
  { name: 'start', run: coldStarts },
  { name: 'schedule', run: scheduleDay },
];
