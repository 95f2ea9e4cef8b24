import type { VisitStatus } from '../records/visit.ts';
import { dayAt } from './days.ts';
import { saysTheyGotThere } from './visit-taps.ts';
import { lengthLabel } from './visit-wording.ts';

const MINUTE_MS = 60_000;
/** Taps that are closer than this were made together afterwards, and time nothing. */
const SHORTEST_MINUTES = 3;
/** Any longer and the tap that ended it had been forgotten. */
const LONGEST_MINUTES = 12 * 60;
const LONGEST_OVER_MIDNIGHT_MINUTES = 4 * 60;

/** A status that an engineer chose, and when they chose it. */
export interface Tap {
  status: VisitStatus;
  at: number;
}

/** From On site to the engineer's next status. */
export interface Stay<Began extends Tap = Tap> {
  began: Began;
  /** Null if it is still running, or its end was forgotten. */
  minutes: number | null;
}

export interface TimeOnSite {
  /** Null if none of it is known, which is not the same as none. */
  minutes: number | null;
  /** Visits that got there and whose time is not known, or not all of it. */
  untimedVisits: number;
}

function wasForgotten(from: number, to: number): boolean {
  const minutes = (to - from) / MINUTE_MS;
  return minutes > LONGEST_MINUTES || (minutes > LONGEST_OVER_MIDNIGHT_MINUTES && dayAt(from) !== dayAt(to));
}

/** One engineer's stays at one job. Going back to On the way or Booked takes On site back. */
export function staysFrom<Each extends Tap>(taps: Each[]): Stay<Each>[] {
  const stays: Stay<Each>[] = [];
  let began: Each | undefined;
  for (const tap of taps.toSorted((a, b) => a.at - b.at)) {
    if (began && wasForgotten(began.at, tap.at)) {
      stays.push({ began, minutes: null });
      began = undefined;
    }
    if (tap.status === 'on-site') began ??= tap;
    else if (began) {
      const minutes = Math.round((tap.at - began.at) / MINUTE_MS);
      if (saysTheyGotThere(tap.status) && minutes >= SHORTEST_MINUTES) stays.push({ began, minutes });
      began = undefined;
    }
  }
  return began ? [...stays, { began, minutes: null }] : stays;
}

function knownSum(parts: { minutes: number | null }[]): number | null {
  return parts.reduce<number | null>(
    (sum, { minutes }) => (minutes === null ? sum : (sum ?? 0) + minutes),
    null,
  );
}

export function timeOfVisit(status: VisitStatus, stays: Stay[]): TimeOnSite {
  const gotIn = saysTheyGotThere(status) && status !== 'no-access';
  const isUntimed = stays.length === 0 ? gotIn : stays.some(({ minutes }) => minutes === null);
  return { minutes: knownSum(stays), untimedVisits: Number(isUntimed) };
}

/** Two engineers for an hour make two hours. */
export function addTimes(times: TimeOnSite[]): TimeOnSite {
  return {
    minutes: knownSum(times),
    untimedVisits: times.reduce((sum, { untimedVisits }) => sum + untimedVisits, 0),
  };
}

/** "1h 30m", "At least 1h 30m" or "Not known". */
export function timeOnSiteLabel({ minutes, untimedVisits }: TimeOnSite): string {
  if (minutes === null) return 'Not known';
  return untimedVisits > 0 ? `At least ${lengthLabel(minutes)}` : lengthLabel(minutes);
}
