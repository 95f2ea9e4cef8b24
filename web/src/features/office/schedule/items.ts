import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Placing } from '@pilotlight/sync-protocol/rules/diary';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { visitRest } from '@pilotlight/sync-protocol/wire/listed';
import type { Move, ScheduledVisit, WaitingJob } from '@pilotlight/sync-protocol/wire/schedule';
import { problemOf } from '../../../ui/form/saving.ts';

/** Whatever can be put on the board. */
export type Item = ScheduledVisit | WaitingJob;

export function isVisit(item: Item): item is ScheduledVisit {
  return 'id' in item;
}

/** The move that would leave it where it is. A visit that came to nothing stays as it is, and its move books the return. */
export function moveOf(item: Item): Move {
  const { workReportId, seen, dateStart, dateEnd, slot } = item;
  const durationMinutes = (SETBACKS.includes(item.status) && item.returnMinutes) || item.durationMinutes;
  const who = isVisit(item)
    ? { id: SETBACKS.includes(item.status) ? null : item.id, userId: item.userId }
    : { id: null, userId: 0 };
  return { ...who, splitAt: null, workReportId, seen, dateStart, dateEnd, slot, durationMinutes };
}

/** The same for a visit's days from `splitAt` on, or with none for all of them. */
export function moveFrom(item: Item, splitAt: Day | null): Move {
  return { ...moveOf(item), splitAt, dateStart: splitAt ?? item.dateStart };
}

/** The item as the refusal of a stale move describes it. Any other failure leaves it as it was. */
export function asItStands(item: Item, error: unknown): Item {
  const current = problemOf(error)?.current as { seen: string; visits: unknown[] } | undefined;
  if (!current) return item;
  const visit = current.visits
    .map((each) => visitRest.read(each))
    .find(({ id }) => isVisit(item) && id === item.id);
  return { ...item, ...visit, seen: current.seen };
}

/** As many days, from another. */
export function startingOn(
  { dateStart, dateEnd }: Pick<Placing, 'dateStart' | 'dateEnd'>,
  day: Day,
): Pick<Placing, 'dateStart' | 'dateEnd'> {
  return { dateStart: day, dateEnd: addDays(day, Math.max(0, daysBetween(dateStart, dateEnd))) };
}
