import { addDays, eachDay, overlaps } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { diaryOf } from '@pilotlight/sync-protocol/rules/diary';
import { earliestGaps, proposeCover, SEARCH_DAYS } from '@pilotlight/sync-protocol/rules/gaps';
import type { Need, Now } from '@pilotlight/sync-protocol/rules/gaps';
import { bankHolidayRest } from '@pilotlight/sync-protocol/wire/holidays';
import {
  absenceRest,
  engineerRest,
  gapRest,
  MOST_MOVES,
  scheduledVisitRest,
  waitingJobRest,
} from '@pilotlight/sync-protocol/wire/schedule';
import type { CoverReply, ScheduledVisit, ScheduleReply } from '@pilotlight/sync-protocol/wire/schedule';
import type { Db } from '../../store/database.ts';
import { jobIdsDuring } from '../calendars/queries.ts';
import { plannedJobs } from './jobs.ts';
import { rotaFor, scheduledVisits } from './rota.ts';
import type { Period } from './rota.ts';
import { strandedVisits, unassignedIn } from './tray.ts';

const GAPS_SUGGESTED = 3;

/** A large firm's six weeks take many times the memory of their reply, so only this many jobs are held at once. */
const BATCH_JOBS = 500;

/** With `userId` it has that engineer's visits alone, and no unassigned jobs. */
export function schedule(db: Db, { userId, ...period }: Period & { userId?: number }): ScheduleReply {
  const { span } = period;
  const rota = rotaFor(db, period, userId ? [userId] : undefined);
  const diary = diaryOf(rota);
  const ids = userId ? [...new Set(rota.visits.map((visit) => visit.workReportId))] : jobIdsDuring(db, span);
  const visits: ScheduleReply['visits'] = [];
  const unassigned: ScheduleReply['unassigned'] = [];
  for (let first = 0; first < ids.length; first += BATCH_JOBS) {
    const jobs = plannedJobs(db, ids.slice(first, first + BATCH_JOBS));
    const wanted = scheduledVisits(diary, jobs, span).filter((visit) => !userId || visit.userId === userId);
    visits.push(...wanted.map((visit) => scheduledVisitRest.write(visit)));
    if (!userId) unassigned.push(...unassignedIn(db, jobs, span).map((job) => waitingJobRest.write(job)));
  }
  // A leaver keeps their row on the days when they have visits.
  const shown = new Set(
    userId ? [userId] : [...rota.bookable.map(({ id }) => id), ...visits.map((visit) => visit.appuser_id)],
  );
  return {
    visits,
    unassigned,
    engineers: rota.engineers.filter(({ id }) => shown.has(id)).map((each) => engineerRest.write(each)),
    timeOff: rota.timeOff.filter((entry) => shown.has(entry.userId)).map((entry) => absenceRest.write(entry)),
    bankHolidays: rota.bankHolidays.map((day) => bankHolidayRest.write(day)),
  };
}

/** `except` is a visit that is being moved, which is not in its own way. */
export function suggestedGaps(
  db: Db,
  { now, need, except, ...period }: Period & { now: Now; need: Need; except?: number },
): unknown[] {
  const rota = rotaFor(db, period);
  const search = { now, need, from: period.span.start, count: GAPS_SUGGESTED };
  const visits = rota.visits.filter(({ id }) => id !== except);
  return earliestGaps({ ...rota, visits, engineers: rota.bookable }, search).map((gap) => gapRest.write(gap));
}

interface CoverQuestion extends Omit<Period, 'span'> {
  now: Now;
  userId: number;
  /** Keeps to the visits on these days. */
  during?: DaySpan;
}

export function coverFor(db: Db, { now, userId, during, official }: CoverQuestion): CoverReply {
  const stranded = strandedVisits(db, { today: now.day, official })
    .filter(
      (visit) =>
        visit.userId === userId &&
        (!during || overlaps(during, { start: visit.dateStart, end: visit.dateEnd })),
    )
    .slice(0, MOST_MOVES);
  if (stranded.length === 0) return [];
  const end = stranded.reduce<Day>((last, { dateEnd }) => (dateEnd > last ? dateEnd : last), now.day);
  const start = stranded.reduce<Day>(
    (first, { dateStart }) => (dateStart < first ? dateStart : first),
    now.day,
  );
  const rota = rotaFor(db, { span: { start, end: addDays(end, 2 * SEARCH_DAYS) }, official });
  const diary = diaryOf(rota);
  const hasLeft = rota.engineers.some(({ id, active }) => id === userId && !active);
  // They keep the days of a long visit that come before they are away.
  const firstAway = (visit: ScheduledVisit): Day =>
    eachDay({ start: visit.dateStart, end: visit.dateEnd }).find(
      (day) => (hasLeft && day >= now.day) || diary.warnings(visit, [day]).includes('time-off'),
    ) ?? visit.dateStart;
  const parts = stranded.map((visit) => ({ ...visit, dateStart: firstAway(visit) }));
  const proposals = proposeCover({ ...rota, engineers: rota.bookable }, parts, now);
  return stranded.map((visit, index) => {
    const [gap, from = visit.dateStart] = [proposals[index], parts[index]?.dateStart];
    return {
      visit: scheduledVisitRest.write(visit),
      splitAt: from > visit.dateStart ? from : null,
      proposed: gap ? gapRest.write(gap) : null,
    };
  });
}
