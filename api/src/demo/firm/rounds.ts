import { isTime, minutesAt } from '@pilotlight/sync-protocol/rules/clock';
import type { Engineer } from '@pilotlight/sync-protocol/rules/diary';

/** A repair's usual length, which is the longest of those that share a day. */
const LONGEST_CALL_MINUTES = 90;

/** Ways to lay out a day, as each job's arrival in the order that they are booked. None overlaps, and each leaves gaps. */
const ROUNDS = [
  ['08:30', '10:30', 'afternoon', '15:30'],
  ['08:00', '13:00', 'morning', ''],
  ['09:00', '13:30', '', '11:00'],
  ['09:30', 'afternoon', '11:30', ''],
];

export const FIRST_CALLS = ROUNDS.flatMap((round) => round.slice(0, 1));

/** The arrival for each of a day's jobs, from 0. Any that the round has no place for is at any time. */
export function roundFor({ workStart, workEnd }: Engineer, variety: number): (turn: number) => string {
  const fits = (slot: string): boolean =>
    !isTime(slot) || (slot >= workStart && minutesAt(slot) + LONGEST_CALL_MINUTES <= minutesAt(workEnd));
  const rounds = ROUNDS.filter((round) => round.every(fits));
  return (turn) => rounds[variety % rounds.length]?.[turn] ?? '';
}

export function hasHoursFor({ workStart, workEnd }: Engineer, minutes: number): boolean {
  return minutesAt(workEnd) - minutesAt(workStart) >= minutes;
}
