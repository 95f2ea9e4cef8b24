import type { Visit, VisitFields, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { currentVisit } from '@pilotlight/sync-protocol/rules/current-visit';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isReturnFor, SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { staysCancelled } from '@pilotlight/sync-protocol/rules/visit-taps';
import { sql } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { invalid, Problem, required } from '../../platform/problem.ts';
import { prepared } from '../../store/database.ts';
import { userKind, visitKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import { formerVisits } from '../../store/tables/visits.ts';
import type { Write } from '../../store/write.ts';
import { requireBookable } from '../dates.ts';
import { workableJob } from '../permissions.ts';
import { settleJob } from './job-status.ts';
import { visitsOfJobs } from './queries.ts';
import { awaitsReturn, roundToBook, roundToRebook, withStatus } from './visit-rounds.ts';

type VisitDates = Pick<Visit, 'dateStart' | 'dateEnd' | 'ownDates'>;
type Booking = Pick<VisitFields, 'dateStart' | 'dateEnd' | 'slot' | 'status'>;
type Rebooking = Edit<VisitDates & Pick<Visit, 'slot' | 'status' | 'round' | 'isReturn'>>;

const noteFormerVisit = prepared((db) =>
  db
    .insert(formerVisits)
    .values({ workReportId: sql.placeholder('workReportId'), userId: sql.placeholder('userId') })
    .onConflictDoNothing()
    .prepare(),
);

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
  return (['dateStart', 'dateEnd', 'slot'] as const).some(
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

/** A visit that has moved has yet to reach the phone, so the office knows to ring. */
function rebook(write: Write, visit: Visit, { status, ...edit }: Rebooking): Visit {
  const visits = visitsOfJobs(write.db, [visit.workReportId]);
  return updateRow(write, visitKind, visit, {
    ...withStatus(visits, visit, statusAfter(write, visit, { ...edit, status })),
    ...edit,
    ...(moves(visit, edit) && { deliveredAt: null, openedAt: null }),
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
  const user = userKind.get(write.db, required(fields.userId, 'userId'));
  const job = workReportKind.get(write.db, workReportId);
  const dates = datesOn(write, job, fields);
  if (!user.active && write.source !== 'import')
    throw invalid({ userId: `${user.name} has been deactivated` });

  const visits = visitsOfJobs(write.db, [workReportId]);
  // Saying who did an imported job does not open it again.
  const isHistory = job.importedAsDone && job.status === 'done' && !dates.ownDates;
  const { slot, status = isHistory ? 'done' : undefined } = fields;
  const booking = { workReportId, userId: user.id, ...dates };
  const same = repeated(twinsOf(write, booking), { waits: awaitsReturn(visits), status });
  const visit = same
    ? rebook(write, same, {
        slot,
        status: status ?? (same.status === 'cancelled' ? 'booked' : undefined),
        ...((status ?? 'booked') === 'booked' && roundToRebook(visits, same)),
      })
    : insertRow(write, visitKind, { ...booking, slot, status, ...roundToBook(visits) });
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
    : datesOn(write, workReportKind.get(write.db, visit.workReportId), { dateStart, dateEnd });
  if (!sameDates && twinsOf(write, { ...visit, ...dates }).some((twin) => !SETBACKS.includes(twin.status))) {
    throw new Problem('overlap', 'This engineer is already on this job for those dates.');
  }
  const change = { ...dates, slot, status, version };
  const isFresh =
    statusAfter(write, visit, change) === 'booked' && (visit.status !== 'booked' || moves(visit, change));
  const round = isFresh && roundToRebook(visitsOfJobs(write.db, [visit.workReportId]), visit);
  const changed = rebook(write, visit, { ...change, ...round });
  settleJob(write, visit.workReportId);
  return changed;
}

/** An engineer sets the status of their own visit. Only the office cancels one, or books it again. */
export function setVisitStatus(write: Write, id: number, status: VisitStatus): void {
  requireAccess(write.actor, status === 'cancelled' ? 'admin' : 'staff');
  const visit = visitKind.get(write.db, id);
  if (!isAdmin(write.actor) && visit.userId !== write.actor.id)
    throw new Problem('forbidden', 'This visit is not yours.');
  if (staysCancelled(visit, status)) return;
  updateRow(write, visitKind, visit, withStatus(visitsOfJobs(write.db, [visit.workReportId]), visit, status));
  settleJob(write, visit.workReportId);
}

interface Tap {
  workReportId: number;
  day: Day;
  status: VisitStatus;
  /** What the phone showed when it was made. */
  from: VisitStatus;
}

/** For a status that the office has attached to a job. The engineer gets a visit that day if they have none. */
export function recordOwnVisit(write: Write, { workReportId, day, status, from }: Tap): void {
  const userId = write.actor.id;
  workableJob(write, workReportId);
  const visits = visitsOfJobs(write.db, [workReportId]);
  // A setback that the tap neither corrects nor repeats was another visit's.
  const isAnother = (each: Visit): boolean =>
    SETBACKS.includes(each.status) && ![from, status].includes(each.status);
  const own = visits.filter((each) => each.userId === userId && isOn(each, day));
  const booking = { workReportId, userId, dateStart: day, dateEnd: day, ownDates: true };
  const visit =
    currentVisit(
      own.filter((each) => !isAnother(each)),
      day,
    ) ?? insertRow(write, visitKind, { ...booking, ...(own.length > 0 && roundToBook(visits)) });
  setVisitStatus(write, visit.id, status);
}

export function unassignEngineer(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const visit = visitKind.get(write.db, id);
  const { workReportId, userId } = visit;
  deleteRow(write, visitKind, visit);
  noteFormerVisit(write.db).run({ workReportId, userId });
  settleJob(write, workReportId);
}

/** Moves the visits that have no dates of their own to the job's, without booking anyone twice or finishing work ahead. */
export function followJob(write: Write, job: WorkReport): void {
  const dates = datesOn(write, job);
  const visits = visitsOfJobs(write.db, [job.id]);
  const onNewDates = visits.filter((visit) => !visit.ownDates || isOn(visit, dates.dateStart));
  for (const visit of visits) {
    if (visit.ownDates || (visit.dateStart === dates.dateStart && visit.dateEnd === dates.dateEnd)) continue;
    const doubles = twinsOf(write, { ...visit, ...dates }).some(
      ({ status }) => status !== 'cancelled' && !SETBACKS.includes(status),
    );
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
