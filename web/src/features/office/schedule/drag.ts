import {
  DAY_MINUTES,
  isTime,
  minutesAt,
  STEP_MINUTES,
  timeAt,
  WHOLE_DAY,
} from '@pilotlight/sync-protocol/rules/clock';
import { addDays, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { windowOf } from '@pilotlight/sync-protocol/rules/diary';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import type { Move } from '@pilotlight/sync-protocol/wire/schedule';
import { clamp } from 'es-toolkit';
import { isVisit, moveFrom, moveOf, startingOn } from './items.ts';
import type { Item } from './items.ts';

/** What has been picked up. */
export interface Grip {
  item: Item;
  /** The day whose card it was. A card in the tray has none. */
  day?: Day;
  /** The time that was under the pointer, on the timeline. */
  minutes?: number;
  /** It is held by its end. */
  lengthens?: boolean;
}

/** Where the pointer is: at a time, in the place for a slot, or with neither on an engineer's name or day. */
export interface Spot {
  userId: number;
  day: Day;
  minutes?: number;
  slot?: string;
}

/** A hand that drags a visit to another row wanders, and must not change its time. */
const WANDER_MINUTES = 20;

const stepped = (minutes: number): number => Math.round(minutes / STEP_MINUTES) * STEP_MINUTES;

/** The quarter of an hour that a time falls in. */
export function slotAt(minutes: number): string {
  return timeAt(clamp(Math.floor(minutes / STEP_MINUTES) * STEP_MINUTES, 0, DAY_MINUTES - STEP_MINUTES));
}

function slotAfter(move: Move, grip: Grip, spot: Spot): string {
  if (spot.minutes === undefined) return spot.slot ?? move.slot;
  const half = windowOf(move.slot);
  const staysInHalf = half !== WHOLE_DAY && half.from <= spot.minutes && spot.minutes < half.to;
  if (staysInHalf && spot.userId !== move.userId) return move.slot;
  if (grip.minutes === undefined || !isTime(move.slot)) return slotAt(spot.minutes);
  const dragged = spot.minutes - grip.minutes;
  if (Math.abs(dragged) < (spot.userId === move.userId ? STEP_MINUTES / 2 : WANDER_MINUTES)) return move.slot;
  return slotAt(stepped(minutesAt(move.slot) + dragged));
}

/** What letting go there would do. A visit cannot be lengthened from another row, or off the timeline. */
export function moveTo(grip: Grip, spot: Spot): Move | undefined {
  const { item } = grip;
  const move = moveOf(item);
  if (grip.lengthens) {
    if (spot.minutes === undefined || spot.userId !== move.userId) return undefined;
    return {
      ...move,
      durationMinutes: clamp(stepped(spot.minutes) - minutesAt(move.slot), STEP_MINUTES, DAY_MINUTES),
    };
  }
  // A visit of several days moves by as many as its card does.
  const heldBy = grip.day ?? (isVisit(item) && isOn(item, spot.day) ? spot.day : item.dateStart);
  const placed = { userId: spot.userId, slot: slotAfter(move, grip, spot) };
  // Handing over a later day of it leaves the days before with the first engineer.
  if (move.id !== null && spot.userId !== move.userId && heldBy === spot.day && heldBy > item.dateStart)
    return { ...moveFrom(item, heldBy), ...placed };
  return { ...move, ...startingOn(move, addDays(item.dateStart, daysBetween(heldBy, spot.day))), ...placed };
}
