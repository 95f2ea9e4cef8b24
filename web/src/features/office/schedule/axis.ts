import { DAY_MINUTES, isTime, NOON, stretchOn } from '@pilotlight/sync-protocol/rules/clock';
import type { Stretch } from '@pilotlight/sync-protocol/rules/clock';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { EngineerDay, Placing, Planned } from '@pilotlight/sync-protocol/rules/diary';
import { clamp } from 'es-toolkit';
import type { CSSProperties } from 'react';

/** A shorter visit is drawn this long, so that it can still be picked up. */
const LEAST_MINUTES = 30;

export function drawnStretch(
  { slot, durationMinutes }: Pick<Placing, 'slot' | 'durationMinutes'>,
  day: Day,
): Stretch {
  const { from, to } = stretchOn(day, slot, durationMinutes);
  return { from, to: Math.max(to, from + LEAST_MINUTES) };
}

/** The whole hours that hold everyone's working day and visits, and an hour in which to run late. */
export function axisFor(days: EngineerDay[]): Stretch {
  const stretches = days.flatMap(({ hours, visits, day }) => [
    { from: hours.from, to: hours.to + 60 },
    ...visits.filter(({ slot }) => isTime(slot)).map((visit) => drawnStretch(visit, day)),
  ]);
  const from = Math.min(NOON - 3 * 60, ...stretches.map((each) => each.from));
  const to = Math.max(NOON + 3 * 60, ...stretches.map((each) => each.to));
  return { from: Math.floor(from / 60) * 60, to: Math.min(Math.ceil(to / 60) * 60, DAY_MINUTES) };
}

export function hoursOf({ from, to }: Stretch): number[] {
  return Array.from({ length: (to - from) / 60 }, (_, hour) => from + hour * 60);
}

export function shareOf({ from, to }: Stretch, minutes: number): number {
  return clamp((minutes - from) / (to - from), 0, 1);
}

/** Where a stretch lies in an element that spans the axis. */
export function placeOn(axis: Stretch, { from, to }: Stretch): CSSProperties {
  return {
    left: `${shareOf(axis, from) * 100}%`,
    width: `${(shareOf(axis, to) - shareOf(axis, from)) * 100}%`,
  };
}

/** The time under the pointer, in an element that spans the axis. */
export function minutesUnder(axis: Stretch, track: Element, clientX: number): number {
  const { left, width } = track.getBoundingClientRect();
  return axis.from + ((clientX - left) / width) * (axis.to - axis.from);
}

/** Gives each timed visit the first lane in which it covers no other. They must be in order of arrival. */
export function inLanes<Visit extends Planned>({
  visits,
  day,
}: EngineerDay<Visit>): { visit: Visit; stretch: Stretch; lane: number }[] {
  const ends: number[] = [];
  return visits
    .filter(({ slot }) => isTime(slot))
    .map((visit) => {
      const stretch = drawnStretch(visit, day);
      const free = ends.findIndex((end) => end <= stretch.from);
      const lane = free === -1 ? ends.length : free;
      ends[lane] = stretch.to;
      return { visit, stretch, lane };
    });
}
