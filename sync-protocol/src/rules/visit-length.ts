import type { Firm } from '../records/firm.ts';
import type { WorkType } from '../records/work-report.ts';

/** The setting that holds each kind of work's usual length. */
export const LENGTH_SETTINGS = {
  Repair: 'repairMinutes',
  Service: 'serviceMinutes',
  Install: 'installMinutes',
  Other: 'otherMinutes',
} as const satisfies Record<WorkType, keyof Firm>;

export function usualMinutes(firm: Firm, type: WorkType): number {
  return firm[LENGTH_SETTINGS[type]];
}
