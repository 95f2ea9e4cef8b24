import { HELD_DAYS_BACK } from '@pilotlight/sync-protocol/rules/access';
import { addDays, daysBetween, daysWithin } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { diaryOf } from '@pilotlight/sync-protocol/rules/diary';
import { SETBACKS, UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { jobsOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { compareSlots } from '@pilotlight/sync-protocol/rules/visit-wording';
import { scheduledVisitRest, waitingJobRest } from '@pilotlight/sync-protocol/wire/schedule';
import type { ScheduledVisit, TrayReply, WaitingJob } from '@pilotlight/sync-protocol/wire/schedule';
import { and, count, desc, eq, gte, inArray, ne, not, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { timeOff } from '../../store/tables/time-off.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { WAITS_FOR_RETURN } from '../follow-up/queries.ts';
import { usualLength } from '../work-reports/queries.ts';
import { plannedJobs } from './jobs.ts';
import type { PlannedJob } from './jobs.ts';
import { rotaFor, scheduledVisits } from './rota.ts';
import type { Period } from './rota.ts';

/** Of each kind. The rest come as these are booked. */
const MOST_IN_TRAY = 100;

const ALL_TIME = { start: '0001-01-01', end: '9999-12-31' };

interface Today extends Omit<Period, 'span'> {
  today: Day;
}

/** The first run of days in the span on which a job needs an engineer. One with no visit needs them for all its days. */
function daysNeeded(job: PlannedJob, span: DaySpan): Pick<WaitingJob, 'dateStart' | 'dateEnd'> | undefined {
  const own = { dateStart: job.dateWorkCarriedOut, dateEnd: job.dateWorkEnd };
  if (job.visits.length === 0) {
    const first = own.dateStart > span.start ? own.dateStart : span.start;
    return jobsOn(first, [job])[0]?.needsEngineer ? own : undefined;
  }
  const needed = daysWithin(span, own).filter((day) => jobsOn(day, [job])[0]?.needsEngineer);
  const [dateStart] = needed;
  if (!dateStart) return undefined;
  return {
    dateStart,
    dateEnd: needed.findLast((day, index) => daysBetween(dateStart, day) === index) ?? dateStart,
  };
}

export function unassignedIn(db: Db, jobs: PlannedJob[], span: DaySpan): WaitingJob[] {
  return jobs.flatMap((job) => {
    const days = daysNeeded(job, span);
    if (!days) return [];
    return {
      ...job.card,
      ...days,
      status: job.status,
      slot: '',
      durationMinutes: usualLength(db, job.card.typeOfWork),
    };
  });
}

/** Urgent jobs first, then the nearest to today, so that a backlog of old ones hides none that matter. */
function jobsWhere(db: Db, condition: SQL | undefined, today: Day): [PlannedJob[], number] {
  const where = and(condition, notForgotten(workReports.customerId));
  const rows = db
    .select({ id: workReports.id })
    .from(workReports)
    .where(where)
    .orderBy(
      desc(workReports.urgent),
      sql`abs(julianday(${workReports.dateWorkCarriedOut}) - julianday(${today}))`,
      workReports.id,
    )
    .limit(MOST_IN_TRAY)
    .all();
  const total = db.select({ total: count() }).from(workReports).where(where).get()?.total ?? 0;
  return [
    plannedJobs(
      db,
      rows.map(({ id }) => id),
    ),
    total,
  ];
}

function unassignedJobs(db: Db, today: Day): [WaitingJob[], number] {
  const hasVisit = sql`exists (select 1 from ${visits} where ${visits.workReportId} = ${workReports.id})`;
  const [bare, total] = jobsWhere(db, and(eq(workReports.status, 'booked'), not(hasVisit)), today);
  const longer = db
    .select({ id: workReports.id })
    .from(workReports)
    .where(
      and(
        gte(workReports.dateWorkEnd, today),
        ne(workReports.dateWorkCarriedOut, workReports.dateWorkEnd),
        hasVisit,
        notForgotten(workReports.customerId),
      ),
    )
    .all();
  const withGaps = unassignedIn(
    db,
    plannedJobs(
      db,
      longer.map(({ id }) => id),
    ),
    { ...ALL_TIME, start: today },
  );
  return [[...unassignedIn(db, bare, ALL_TIME), ...withGaps], total + withGaps.length];
}

function jobsToRebook(db: Db, today: Day): [WaitingJob[], number] {
  const [jobs, total] = jobsWhere(db, WAITS_FOR_RETURN, today);
  const waiting = jobs.flatMap(({ card, status, visits: made }) => {
    const setback = made.findLast((visit) => SETBACKS.includes(visit.status));
    if (!setback) return [];
    return {
      ...card,
      status,
      dateStart: today,
      dateEnd: today,
      slot: '',
      durationMinutes: card.returnMinutes ?? setback.durationMinutes,
    };
  });
  return [waiting, total];
}

/** Unfinished visits whose engineer is off or has left, earliest first. Sickness is often noted late, so it looks back a week. */
export function strandedVisits(db: Db, { today, official }: Today): ScheduledVisit[] {
  const start = addDays(today, -HELD_DAYS_BACK);
  const mayBeOff = sql`exists (select 1 from ${timeOff} where ${timeOff.userId} = ${visits.userId}
    and ${timeOff.dateStart} <= ${visits.dateEnd} and ${timeOff.dateEnd} >= ${visits.dateStart})`;
  const rows = db
    .select({
      id: visits.id,
      workReportId: visits.workReportId,
      userId: visits.userId,
      dateEnd: visits.dateEnd,
      active: users.active,
    })
    .from(visits)
    .crossJoin(users)
    .where(
      and(
        eq(users.id, visits.userId),
        gte(visits.dateEnd, start),
        inArray(visits.status, UNFINISHED),
        or(not(users.active), mayBeOff),
      ),
    )
    .orderBy(visits.dateEnd)
    .all();
  const end = rows.at(-1)?.dateEnd;
  if (!end) return [];
  const candidates = new Map(rows.map((row) => [row.id, row]));
  const span = { start, end };
  const diary = diaryOf(rotaFor(db, { span, official }, [...new Set(rows.map(({ userId }) => userId))]));
  const jobs = plannedJobs(db, [...new Set(rows.map(({ workReportId }) => workReportId))]);
  return scheduledVisits(diary, jobs, span)
    .filter(
      ({ id, warnings }) =>
        candidates.has(id) && (!candidates.get(id)?.active || warnings.includes('time-off')),
    )
    .toSorted(
      (a, b) => a.dateStart.localeCompare(b.dateStart) || compareSlots(a.slot, b.slot) || a.id - b.id,
    );
}

/** What needs booking, whatever its date. */
export function tray(db: Db, asOf: Today): TrayReply {
  const spelt = ([jobs, total]: [WaitingJob[], number]): TrayReply['unassigned'] => [
    jobs.map((job) => waitingJobRest.write(job)),
    total,
  ];
  const stranded = strandedVisits(db, asOf);
  return {
    unassigned: spelt(unassignedJobs(db, asOf.today)),
    toRebook: spelt(jobsToRebook(db, asOf.today)),
    stranded: [
      stranded.slice(0, MOST_IN_TRAY).map((visit) => scheduledVisitRest.write(visit)),
      stranded.length,
    ],
  };
}
