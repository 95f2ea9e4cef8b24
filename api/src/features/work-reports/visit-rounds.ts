import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { jobStatusFrom, SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { returnNoteAfter } from '@pilotlight/sync-protocol/rules/return-note';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';

// Which round a visit belongs to. Each function is given all of its job's visits, as they stand before the change.

function latestRound(visits: Visit[]): number {
  return Math.max(0, ...visits.map(({ round }) => round));
}

export function awaitsReturn(visits: Visit[]): boolean {
  return SETBACKS.includes(jobStatusFrom(visits) ?? 'booked');
}

/** Whatever the office books while a job waits is its return. Anything else joins the round in hand. */
export function roundToBook(visits: Visit[]): Pick<Visit, 'round' | 'isReturn'> {
  const isReturn = awaitsReturn(visits);
  return { isReturn, round: latestRound(visits) + Number(isReturn) };
}

/** A visit that the job already has becomes the return when it is booked afresh while a colleague's setback waits. */
export function roundToRebook(visits: Visit[], visit: Visit): Partial<Pick<Visit, 'round' | 'isReturn'>> {
  const others = visits.filter(({ id }) => id !== visit.id);
  return awaitsReturn(visits) && others.some(({ status }) => SETBACKS.includes(status))
    ? roundToBook(visits)
    : {};
}

/** A new status ends a dismissal and a return's note. A new setback is not answered by a return that was already over. */
export function withStatus(
  visits: Visit[],
  visit: Visit,
  status: VisitStatus,
): Partial<Pick<Visit, 'status' | 'dismissed' | 'round'> & ReturnNote> {
  if (status === visit.status) return {};
  const isNewSetback = SETBACKS.includes(status) && !SETBACKS.includes(visit.status);
  const finished = isNewSetback ? visits.filter((each) => each.status === 'done') : [];
  const round = latestRound([visit, ...finished]);
  return { status, dismissed: false, round, ...returnNoteAfter(visit, { status }) };
}
