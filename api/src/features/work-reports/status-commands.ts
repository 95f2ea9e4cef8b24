import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { currentVisit } from '@pilotlight/sync-protocol/rules/current-visit';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { returnNoteAfter } from '@pilotlight/sync-protocol/rules/return-note';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import { staysCancelled } from '@pilotlight/sync-protocol/rules/visit-taps';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { visitKind } from '../../store/records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { workableJob } from '../permissions.ts';
import { settleJob } from './job-status.ts';
import { usualLength, visitsOfJobs } from './queries.ts';
import { roundToBook, withStatus } from './visit-rounds.ts';

export interface NewStatus {
  status: VisitStatus;
  returnNote?: ReturnNote;
}

/** An engineer sets the status of their own visit. Only the office cancels one, or books it again. */
export function setVisitStatus(write: Write, id: number, { status, returnNote }: NewStatus): void {
  requireAccess(write.actor, status === 'cancelled' ? 'admin' : 'staff');
  const visit = visitKind.get(write.db, id);
  if (!isAdmin(write.actor) && visit.userId !== write.actor.id)
    throw new Problem('forbidden', 'This visit is not yours.');
  if (staysCancelled(visit, status)) return;
  updateRow(write, visitKind, visit, {
    ...withStatus(visitsOfJobs(write.db, [visit.workReportId]), visit, status),
    ...returnNoteAfter(visit, { status, returnNote }),
  });
  settleJob(write, visit.workReportId);
}

interface Tap extends NewStatus {
  workReportId: number;
  day: Day;
  /** What the phone showed when it was made. */
  from: VisitStatus;
  /** The visit to give them, where more is known than its day. */
  booking?: Pick<Visit, 'dateStart' | 'dateEnd' | 'slot' | 'durationMinutes'>;
}

/** For a status that was attached to a job, or whose visit was handed over. The engineer gets a visit that day if they have none. */
export function recordOwnVisit(write: Write, tap: Tap): void {
  const { workReportId, day, status, from, booking } = tap;
  const userId = write.actor.id;
  const job = workableJob(write, workReportId);
  const visits = visitsOfJobs(write.db, [workReportId]);
  // A setback that the tap neither corrects nor repeats was another visit's.
  const isAnother = (each: Visit): boolean =>
    SETBACKS.includes(each.status) && ![from, status].includes(each.status);
  const own = visits.filter((each) => each.userId === userId && isOn(each, day));
  const when = booking ?? {
    dateStart: day,
    dateEnd: day,
    durationMinutes: usualLength(write.db, job.typeOfWork),
  };
  const visit =
    currentVisit(
      own.filter((each) => !isAnother(each)),
      day,
    ) ??
    insertRow(write, visitKind, {
      ...when,
      workReportId,
      userId,
      ownDates: true,
      ...(own.length > 0 && roundToBook(visits)),
    });
  setVisitStatus(write, visit.id, tap);
}
