import type { Db } from '../../store/database.ts';
import { readMeta } from '../../store/meta.ts';

/** When a courier may next send, and why not before. It is stored, so that a restart keeps to the provider's pace. */
export interface Pause {
  until: number;
  /** How many attempts in a row have met a fault that holds up every row. */
  faults: number;
  trouble: string;
}

export const pauseKey = (courier: string): string => `${courier}-pause`;

export function readPause(db: Db, courier: string): Pause {
  const stored = readMeta(db, pauseKey(courier));
  return stored ? (JSON.parse(stored) as Pause) : { until: 0, faults: 0, trouble: '' };
}
