import type { Visit, VisitFields, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport, WorkType } from '@pilotlight/sync-protocol/records/work-report';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isReturnFor, SETBACKS, UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import type { Undo } from '@pilotlight/sync-protocol/wire/schedule';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import { userKind, visitKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { requireBookable } from '../dates.ts';
import { noteFormerVisit, noteHandover } from './former-visits.ts';
import { settleJob } from './job-status.ts';
import { usualLength, visitsOfJobs } from './queries.ts';
import { awaitsReturn, roundToBook, roundToRebook, withStatus } from './visit-rounds.ts';

type VisitDates = Pick<Visit, 'dateStart' | 'dateEnd' | 'ownDates'>;
type Booking = Omit<VisitFields, 'workReportId'>;
type Rebooking = Edit<
  VisitDates & Pick<Visit, 'userId' | 'slot' | 'durationMinutes' | 'status' | 'round' | 'isReturn'>
>;

/** A visit that has moved has yet to reach the phone, so the office knows to ring. */
const NOT_ON_PHONE = { deliveredAt: null, openedAt: null };

/** An import may name someone who has left since. */
function activeUser({ db, source }: Write, id: number): { id: number } {
  const user = userKind.get(db, id);
  if (!user.active && source !== 'import') throw invalid({ userId: `${user.name} has been deactivated` });
  return user;
}

function isGoingAhead({ status }: Visit): boolean {
  return status !== 'cancelled' && !SETBACKS.includes(status);
}

function datesOn(
  { today }: Write,
  job: WorkReport,
  { dateStart, dateEnd }: Partial<Booking> = {},
): VisitDates {
  if (!dateStart && !dateEnd)
    return { dateStart: job.dateWorkCarriedOut, dateEnd: job.dateWorkEnd, ownDates: false };
  const start = dateStart ?? job.dateWorkCarriedOut;
  const end = dateEnd ?? start;
  requireBookable({ start, end }, today, { start: 'dateStart', end: 'dateEnd' });
  return { dateStart: start, dateEnd: end, ownDates: true };
}

/** A visit that was under way or came to nothing is a fresh booking once it is put off to a day still to come. */
function startsAfresh({ today }: Write, { status, dateStart }: Visit, movedTo: Day = dateStart): boolean {
  if (movedTo <= dateStart || status === 'done' || status === 'cancelled') return false;
  return SETBACKS.includes(status) ? movedTo >= today : movedTo > today;
}

function moves(visit: Visit, edit: Rebooking): boolean {
  return (['userId', 'dateStart', 'dateEnd', 'slot'] as const).some(
    (name) => (edit[name] ?? visit[name]) !== visit[name],
  );
}

function statusAfter(
  write: Write,
  visit: Visit,
  { status = visit.status, dateStart }: Rebooking,
): VisitStatus {
  return status === visit.status && startsAfresh(write, visit, dateStart) ? 'booked' : status;
}

function rebook(write: Write, visit: Visit, { status, ...edit }: Rebooking): Visit {
  const visits = visitsOfJobs(write.db, [visit.workReportId]);
  return updateRow(write, visitKind, visit, {
    ...withStatus(visits, visit, statusAfter(write, visit, { ...edit, status })),
    ...edit,
    ...(moves(visit, edit) && NOT_ON_PHONE),
  });
}

/** The same engineer's other visits to the job on the same dates. */
function twinsOf(
  { db }: Write,
  visit: VisitDates & Pick<Visit, 'workReportId' | 'userId'> & { id?: number },
): Visit[] {
  return visitsOfJobs(db, [visit.workReportId]).filter(
    (other) =>
      other.id !== visit.id &&
      other.userId === visit.userId &&
      other.dateStart === visit.dateStart &&
      other.dateEnd === visit.dateEnd,
  );
}

/** The twin that a booking repeats. One that is over says what happened, so a return never takes its place. */
function repeated(
  twins: Visit[],
  { waits, status }: { waits: boolean; status?: VisitStatus },
): Visit | undefined {
  const isOver = (twin: Visit): boolean =>
    SETBACKS.includes(twin.status) || (waits && twin.status === 'done');
  const same = twins.filter((twin) => twin.status === status || !isOver(twin));
  return same.findLast((twin) => twin.status !== 'cancelled') ?? same.at(-1);
}

/** Assigning someone again for the same dates gives back the visit that they already have, unless it is a return. */
export function assignEngineer(write: Write, fields: Partial<VisitFields>): Visit {
  requireAccess(write.actor, 'admin');
  const workReportId = required(fields.workReportId, 'workReportId');
  const user = activeUser(write, required(fields.userId, 'userId'));
  const job = workReportKind.get(write.db, workReportId);
  const dates = datesOn(write, job, fields);

  const visits = visitsOfJobs(write.db, [workReportId]);
  // Saying who did an imported job does not open it again.
  const isHistory = job.importedAsDone && job.status === 'done' && !dates.ownDates;
  const { slot, durationMinutes, status = isHistory ? 'done' : undefined } = fields;
  const booking = { workReportId, userId: user.id, ...dates };
  const same = repeated(twinsOf(write, booking), { waits: awaitsReturn(visits), status });
  const visit = same
    ? rebook(write, same, {
        slot,
        durationMinutes,
        status: status ?? (same.status === 'cancelled' ? 'booked' : undefined),
        ...((status ?? 'booked') === 'booked' && roundToRebook(visits, same)),
      })
    : insertRow(write, visitKind, {
        ...booking,
        slot,
        status,
        durationMinutes: durationMinutes ?? usualLength(write.db, job.typeOfWork),
        ...roundToBook(visits),
      });
  settleJob(write, workReportId);
  return visit;
}

/**
 * The new engineer starts afresh, whatever the first had reached. A visit that is over says what happened, so the first
 * engineer keeps a copy of it.
 */
function handOver(write: Write, visit: Visit, userId: number): Rebooking {
  const { id: _id, uid: _uid, version: _version, ...record } = visit;
  activeUser(write, userId);
  noteHandover(write, visit);
  if (visit.status === 'cancelled') return { userId };
  if (UNFINISHED.includes(visit.status)) return { userId, status: 'booked' };
  const visits = visitsOfJobs(write.db, [visit.workReportId]);
  insertRow(write, visitKind, { ...record, ownDates: true });
  return { userId, status: 'booked', ...roundToBook(visits) };
}

/** Empty dates put the visit back on the job's. Another `userId` hands it to that engineer. */
export function updateVisit(write: Write, id: number, edit: Edit<Booking>): Visit {
  requireAccess(write.actor, 'admin');
  const visit = visitKind.get(write.db, id);
  const { userId = visit.userId, dateStart = visit.dateStart, dateEnd = dateStart && visit.dateEnd } = edit;
  const { slot, durationMinutes, version } = edit;
  const sameDates = dateStart === visit.dateStart && dateEnd === visit.dateEnd;
  const dates = sameDates
    ? {}
    : datesOn(write, workReportKind.get(write.db, visit.workReportId), { dateStart, dateEnd });
  const isHandover = userId !== visit.userId;
  if ((isHandover || !sameDates) && twinsOf(write, { ...visit, ...dates, userId }).some(isGoingAhead))
    throw new Problem('overlap', 'This engineer is already on this job for those dates.');

  const handed = isHandover ? handOver(write, visit, userId) : {};
  // A visit that was read and sent back holds the first engineer's status, which nobody chose for the second.
  const status = edit.status && edit.status !== visit.status ? edit.status : handed.status;
  const change = { ...dates, ...handed, slot, durationMinutes, status, version };
  const isFresh =
    statusAfter(write, visit, change) === 'booked' && (visit.status !== 'booked' || moves(visit, change));
  const round = isFresh && roundToRebook(visitsOfJobs(write.db, [visit.workReportId]), visit);
  const changed = rebook(write, visit, { ...round, ...change });
  settleJob(write, visit.workReportId);
  return changed;
}

/** Puts a visit back exactly as it was. `held` is how it stood before its job went back. The caller settles the job. */
export function restoreVisit(write: Write, held: Visit, { id, ...was }: Undo['visits'][number]): void {
  const visit = visitKind.get(write.db, id);
  if (was.userId !== held.userId) noteHandover(write, held);
  updateRow(write, visitKind, visit, { ...was, ...(moves(visit, was) && NOT_ON_PHONE) });
}

export function unassignEngineer(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const visit = visitKind.get(write.db, id);
  deleteRow(write, visitKind, visit);
  noteFormerVisit(write, visit);
  settleJob(write, visit.workReportId);
}

/** Moves the visits that have no dates of their own to the job's, without booking anyone twice or finishing work ahead. */
export function followJob(write: Write, job: WorkReport): void {
  const dates = datesOn(write, job);
  const visits = visitsOfJobs(write.db, [job.id]);
  const onNewDates = visits.filter((visit) => !visit.ownDates || isOn(visit, dates.dateStart));
  for (const visit of visits) {
    if (visit.ownDates || (visit.dateStart === dates.dateStart && visit.dateEnd === dates.dateEnd)) continue;
    const doubles = twinsOf(write, { ...visit, ...dates }).some(isGoingAhead);
    const hasReturn = onNewDates.some((other) => isReturnFor(other, visit));
    const isPast =
      visit.status === 'done'
        ? dates.dateStart > write.today
        : hasReturn && startsAfresh(write, visit, dates.dateStart);
    if (doubles && visit.status === 'booked') deleteRow(write, visitKind, visit);
    else if (doubles || isPast) updateRow(write, visitKind, visit, { ownDates: true });
    else rebook(write, visit, dates);
  }
  settleJob(write, job.id);
}

/** When a job turns out to be another kind of work, visits that had the old kind's usual length take the new one's. */
export function followType(write: Write, job: WorkReport, typeBefore: WorkType): void {
  const [before, durationMinutes] = [
    usualLength(write.db, typeBefore),
    usualLength(write.db, job.typeOfWork),
  ];
  for (const visit of visitsOfJobs(write.db, [job.id]))
    if (visit.durationMinutes === before && UNFINISHED.includes(visit.status))
      updateRow(write, visitKind, visit, { durationMinutes });
}
