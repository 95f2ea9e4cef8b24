import type { Visit, VisitStatus } from '../records/visit.ts';

type Attempt = Pick<Visit, 'status' | 'dateStart' | 'dateEnd' | 'round'>;

/** The statuses that leave a job waiting for the office to book another visit. */
export const SETBACKS: readonly VisitStatus[] = ['needs-return', 'no-access'];

export const UNDER_WAY: readonly VisitStatus[] = ['on-site', 'on-the-way'];

/** The statuses of a visit that is under way or still to come. */
export const UNFINISHED: readonly VisitStatus[] = [...UNDER_WAY, 'booked'];

const MOST_PRESSING_FIRST: readonly VisitStatus[] = [...SETBACKS, ...UNFINISHED, 'done'];

/** Whether `other` was booked because of `visit`, which ended in a setback, and is going ahead. */
export function isReturnFor(other: Attempt, visit: Attempt): boolean {
  return SETBACKS.includes(visit.status) && other.status !== 'cancelled' && other.round > visit.round;
}

/** A mate who was booked for one of the same days is no return visit, unless they got in where the other did not. */
function followsUp(other: Attempt, setback: Attempt): boolean {
  // A setback answers none that began after it, or several could answer each other in a ring.
  if ((SETBACKS.includes(other.status) ? other.dateStart : other.dateEnd) < setback.dateStart) return false;
  if (other.dateStart > setback.dateEnd || isReturnFor(other, setback)) return true;
  const gotIn = other.status === 'on-site' || other.status === 'done';
  return setback.status === 'no-access' && gotIn && other.dateStart >= setback.dateStart;
}

/** A job is done once all its visits are, leaving out those cancelled or followed up. No visits give nothing. */
export function jobStatusFrom(visits: Attempt[]): VisitStatus | undefined {
  if (visits.length === 0) return undefined;
  const live = visits.filter(({ status }) => status !== 'cancelled');
  const standing = live.filter(
    (visit) => !SETBACKS.includes(visit.status) || !live.some((other) => followsUp(other, visit)),
  );
  return (
    MOST_PRESSING_FIRST.find((status) => standing.some((visit) => visit.status === status)) ?? 'cancelled'
  );
}
