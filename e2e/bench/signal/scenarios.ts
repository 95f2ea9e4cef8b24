import type { Scenario } from '../scenario.ts';
import { firstScreen } from './first-screen.ts';
import { firstSync } from './first-sync.ts';
import { oldApp } from './old-app.ts';
import { oneChange } from './one-change.ts';

export const scenarios: Scenario[] = [oneChange, firstSync, oldApp, firstScreen];
