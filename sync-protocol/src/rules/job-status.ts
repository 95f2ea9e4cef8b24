import type { Visit, VisitStatus } from '../records/visit.ts';

type Attempt = Pick<Visit, 'id' | 'status' | 'dateStart' | 'dateEnd' | 'isReturn'>;

/** The statuses that leave a job waiting for the office to book another visit. */
export const SETBACKS: readonly VisitStatus[] = ['needs-return', 'no-access'];

const MOST_PRESSING_FIRST: readonly VisitStatus[] = [...SETBACKS, 'on-site', 'on-the-way', 'booked', 'done'];

/** A visit that has yet to be sent has the id 0, and is newer than any that the server has numbered. */
function bookedAfter(a: Attempt, b: Attempt): boolean {
  return (a.id || Infinity) > (b.id || Infinity);
}

/** A mate who was booked for one of the same days is no return visit, unless they got in where the other did not. */
function followsUp(other: Attempt, setback: Attempt): boolean {
  if (other.dateStart < setback.dateStart) return false;
  if (other.dateStart > setback.dateEnd) return true;
  const gotIn = other.status === 'on-site' || other.status === 'done';
  return (other.isReturn && bookedAfter(other, setback)) || (setback.status === 'no-access' && gotIn);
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
