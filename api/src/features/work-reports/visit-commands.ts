import type { Visit, VisitFields, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import { userKind, visitKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import { formerVisits } from '../../store/tables/visits.ts';
import type { Write } from '../../store/write.ts';
import { checkedSpan } from '../dates.ts';
import { workableJob } from '../permissions.ts';
import { settleJob } from './job-status.ts';
import { visitsOfJobs } from './queries.ts';

type VisitDates = Pick<Visit, 'dateStart' | 'dateEnd' | 'ownDates'>;
type Booking = Pick<VisitFields, 'dateStart' | 'dateEnd' | 'slot' | 'status'>;

function datesOn(job: WorkReport, { dateStart, dateEnd }: Partial<Booking> = {}): VisitDates {
  if (!dateStart && !dateEnd)
    return { dateStart: job.dateWorkCarriedOut, dateEnd: job.dateWorkEnd, ownDates: false };
  const { start, end } = checkedSpan(dateStart ?? job.dateWorkCarriedOut, dateEnd, 'dateEnd');
  return { dateStart: start, dateEnd: end, ownDates: true };
}

/** A visit that was under way or came to nothing is a fresh booking once it is put off to a day still to come. */
function startsAfresh({ today }: Write, { status, dateStart }: Visit, movedTo: Day = dateStart): boolean {
  if (movedTo <= dateStart || status === 'done' || status === 'cancelled') return false;
  return SETBACKS.includes(status) ? movedTo >= today : movedTo > today;
}

/** A visit that has moved has yet to reach the phone, so the office knows to ring. */
function rebook(write: Write, visit: Visit, edit: Edit<VisitDates & Pick<Visit, 'slot' | 'status'>>): Visit {
  const moved = (['dateStart', 'dateEnd', 'slot'] as const).some(
    (name) => (edit[name] ?? visit[name]) !== visit[name],
  );
  const keepsStatus = (edit.status ?? visit.status) === visit.status;
  const status = keepsStatus && startsAfresh(write, visit, edit.dateStart) ? 'booked' : edit.status;
  return updateRow(write, visitKind, visit, {
    ...edit,
    status,
    ...(moved && { deliveredAt: null, openedAt: null }),
  });
}

/** Another visit by the same engineer to the same job on the same dates. */
function twinOf(
  { db }: Write,
  visit: VisitDates & Pick<Visit, 'workReportId' | 'userId'> & { id?: number },
): Visit | undefined {
  return visitsOfJobs(db, [visit.workReportId]).find(
    (other) =>
      other.id !== visit.id &&
      other.userId === visit.userId &&
      other.dateStart === visit.dateStart &&
      other.dateEnd === visit.dateEnd,
  );
}

/** Assigning someone again for the same dates gives back the visit that they already have. */
export function assignEngineer(write: Write, fields: Partial<VisitFields>): Visit {
  requireAccess(write.actor, 'admin');
  const { slot, status } = fields;
  const workReportId = required(fields.workReportId, 'workReportId');
  const user = userKind.get(write.db, required(fields.userId, 'userId'));
  const job = workReportKind.get(write.db, workReportId);
  const dates = datesOn(job, fields);
  if (!user.active && write.source !== 'import')
    throw invalid({ userId: `${user.name} has been deactivated` });

  const booking = { workReportId, userId: user.id, ...dates };
  const same = twinOf(write, booking);
  const cameToNothing = same && (same.status === 'cancelled' || SETBACKS.includes(same.status));
  const visit = same
    ? rebook(write, same, { slot, status: status ?? (cameToNothing ? 'booked' : undefined) })
    : insertRow(write, visitKind, { ...booking, slot, status, isReturn: SETBACKS.includes(job.status) });
  settleJob(write, workReportId);
  return visit;
}

/** Empty dates put the visit back on the job's. */
export function updateVisit(write: Write, id: number, edit: Edit<Booking>): Visit {
  requireAccess(write.actor, 'admin');
  const visit = visitKind.get(write.db, id);
  const { dateStart = visit.dateStart, dateEnd = dateStart && visit.dateEnd, slot, status, version } = edit;
  const sameDates = dateStart === visit.dateStart && dateEnd === visit.dateEnd;
  const dates = sameDates
    ? {}
    : datesOn(workReportKind.get(write.db, visit.workReportId), { dateStart, dateEnd });
  if (!sameDates && twinOf(write, { ...visit, ...dates })) {
    throw new Problem('overlap', 'This engineer is already on this job for those dates.');
  }
  const changed = rebook(write, visit, { ...dates, slot, status, version });
  settleJob(write, visit.workReportId);
  return changed;
}

/** An engineer sets the status of their own visit. Only the office cancels one. */
export function setVisitStatus(write: Write, id: number, status: VisitStatus): void {
  requireAccess(write.actor, status === 'cancelled' ? 'admin' : 'staff');
  const visit = visitKind.get(write.db, id);
  if (!isAdmin(write.actor) && visit.userId !== write.actor.id)
    throw new Problem('forbidden', 'This visit is not yours.');
  updateRow(write, visitKind, visit, { status });
  settleJob(write, visit.workReportId);
}

/** For a status that the office has attached to a job. The engineer gets a visit that day if they have none. */
export function recordOwnVisit(
  write: Write,
  { workReportId, day, status }: { workReportId: number; day: Day; status: VisitStatus },
): void {
  const userId = write.actor.id;
  workableJob(write, workReportId);
  const visit =
    visitsOfJobs(write.db, [workReportId]).find(
      (each) => each.userId === userId && each.dateStart <= day && day <= each.dateEnd,
    ) ?? insertRow(write, visitKind, { workReportId, userId, dateStart: day, dateEnd: day, ownDates: true });
  setVisitStatus(write, visit.id, status);
}

export function unassignEngineer(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const visit = visitKind.get(write.db, id);
  const { workReportId, userId } = visit;
  deleteRow(write, visitKind, visit);
  write.db.insert(formerVisits).values({ workReportId, userId }).onConflictDoNothing().run();
  settleJob(write, workReportId);
}

/** Moves the visits that have no dates of their own to the job's, without booking anyone twice or finishing work ahead. */
export function followJob(write: Write, job: WorkReport): void {
  const dates = datesOn(job);
  for (const visit of visitsOfJobs(write.db, [job.id])) {
    if (visit.ownDates || (visit.dateStart === dates.dateStart && visit.dateEnd === dates.dateEnd)) continue;
    const twin = twinOf(write, { ...visit, ...dates });
    const doubles = twin !== undefined && twin.status !== 'cancelled';
    const isPast = visit.status === 'done' && dates.dateStart > write.today;
    if (doubles && visit.status === 'booked') deleteRow(write, visitKind, visit);
    else if (doubles || isPast) updateRow(write, visitKind, visit, { ownDates: true });
    else rebook(write, visit, dates);
  }
  settleJob(write, job.id);
}
