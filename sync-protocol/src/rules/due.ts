import { shiftDay } from './calendar.ts';
import type { Day } from './days.ts';

export const DUE_KINDS = ['boiler-service', 'fire-service', 'gas-safety'] as const;
export type DueKind = (typeof DUE_KINDS)[number];

export const DUE_KIND_LABELS: Record<DueKind, string> = {
  'boiler-service': 'Boiler service',
  'fire-service': 'Fire service',
  'gas-safety': 'Gas safety check',
};

export const MONTHS_BETWEEN_CHECKS = 12;
const EARLY_CHECK_MONTHS = 2;

/**
 * A check in the two months that end on the deadline keeps the anniversary. Any other counts from its own day.
 * The window opens the day after "deadline minus two months", which is the safe reading of the regulations.
 */
export function nextGasCheckDue({ deadline, checkedOn }: { deadline: Day | null; checkedOn: Day }): Day {
  const keepsAnniversary =
    deadline !== null &&
    checkedOn <= deadline &&
    checkedOn > shiftDay(deadline, { months: -EARLY_CHECK_MONTHS });
  return shiftDay(keepsAnniversary ? deadline : checkedOn, { months: MONTHS_BETWEEN_CHECKS });
}
