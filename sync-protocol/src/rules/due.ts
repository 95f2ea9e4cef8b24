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

/** "Boiler service and gas safety check". */
export function dueWorkInWords(kinds: DueKind[]): string {
  const words = kinds.map((kind, index) =>
    index ? DUE_KIND_LABELS[kind].toLowerCase() : DUE_KIND_LABELS[kind],
  );
  return new Intl.ListFormat('en-GB').format(words);
}

/**
 * A check in the two months that end on the deadline keeps the anniversary.
 * The window opens the day after "deadline minus two months", which is the safe reading of the regulations.
 */
export function keepsAnniversary(deadline: Day, checkedOn: Day): boolean {
  return checkedOn <= deadline && checkedOn > shiftDay(deadline, { months: -EARLY_CHECK_MONTHS });
}

/** A check that does not keep the anniversary counts from its own day. */
export function nextGasCheckDue({ deadline, checkedOn }: { deadline: Day | null; checkedOn: Day }): Day {
  const from = deadline !== null && keepsAnniversary(deadline, checkedOn) ? deadline : checkedOn;
  return shiftDay(from, { months: MONTHS_BETWEEN_CHECKS });
}
