import { FIRM_ZONE } from '@pilotlight/sync-protocol/rules/days';
import { DateTime } from 'luxon';

const MORNING_HOUR = 7;
const NIGHT_HOUR = 21;

/** How long a change waits for others to join it. */
const GATHER_MS = { usual: 60_000, urgent: 10_000 };
const URGENT_LIFE_MS = 4 * 60 * 60_000;

const inLondon = (at: number): DateTime => DateTime.fromMillis(at, { zone: FIRM_ZONE });
const onTheHour = (time: DateTime, hour: number): number => time.set({ hour }).startOf('hour').toMillis();

/** `at` itself by day, and the next morning by night. */
export function whenAwake(at: number): number {
  const time = inLondon(at);
  if (time.hour >= NIGHT_HOUR) return onTheHour(time.plus({ days: 1 }), MORNING_HOUR);
  return time.hour < MORNING_HOUR ? onTheHour(time, MORNING_HOUR) : at;
}

/** Urgent work hardly waits, but even a run of it buzzes a phone only once a minute. */
export function whenToPush(now: number, isUrgent: boolean, lastPushAt: number): number {
  if (!isUrgent) return whenAwake(now + GATHER_MS.usual);
  return Math.max(now + GATHER_MS.urgent, Math.min(lastPushAt, now) + GATHER_MS.usual);
}

/** How long a push service may keep it for a phone with no signal. What is not urgent must not arrive in the night. */
export function lifeSeconds(now: number, isUrgent: boolean): number {
  return Math.ceil((isUrgent ? URGENT_LIFE_MS : onTheHour(inLondon(now), NIGHT_HOUR) - now) / 1000);
}
