import type { Visit, VisitStatus } from '@pilotlight/sync-protocol/records/visit';
import { dayAt } from '@pilotlight/sync-protocol/rules/days';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { addTimes, staysFrom, timeOfVisit } from '@pilotlight/sync-protocol/rules/time-on-site';
import type { Tap, TimeOnSite } from '@pilotlight/sync-protocol/rules/time-on-site';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { among } from '../../store/lists.ts';
import { visitKind } from '../../store/records.ts';
import { history } from '../../store/tables/history.ts';
import { visits } from '../../store/tables/visits.ts';

// History already says when each status was chosen, by the time of the work, so no time on site is stored.

type Attendance = Pick<Visit, 'id' | 'workReportId' | 'userId' | 'status' | 'dateStart' | 'dateEnd'>;

export type TimedVisit = Attendance & TimeOnSite;

interface VisitTap extends Tap {
  workReportId: number | null;
  visitId: number;
  userId: number | null;
  source: string;
}

function tapsOn(db: Db, jobIds: number[]): VisitTap[] {
  const status = sql<VisitStatus>`${history.changes} ->> '$.status.to'`;
  const { workReportId, recordId: visitId, userId, source, at } = history;
  return db
    .select({ workReportId, visitId, userId, source, at, status })
    .from(history)
    .where(and(among(workReportId, jobIds), eq(history.kind, visitKind.name), sql`${status} is not null`))
    .orderBy(workReportId, history.id)
    .all();
}

/** `own` is one engineer's visits to one job. What the office sets says when it heard, and not when they left. */
function timeOwnVisits(own: Attendance[], jobTaps: VisitTap[]): TimedVisit[] {
  const tapped = ({ visitId }: VisitTap): Attendance | undefined => own.find(({ id }) => id === visitId);
  // A phone speaks only of its owner's visit, though that may have been handed over since.
  const taps = jobTaps.filter(
    (tap) => tap.userId === own[0]?.userId && (tap.source === 'sync' || tapped(tap)),
  );
  const stays = Map.groupBy(
    staysFrom(taps),
    ({ began }) => tapped(began) ?? own.find((visit) => isOn(visit, dayAt(began.at))) ?? own[0],
  );
  return own.map((visit) => ({ ...visit, ...timeOfVisit(visit.status, stays.get(visit) ?? []) }));
}

/** Every visit to these jobs, with its time on site. */
export function timedVisits(db: Db, jobIds: number[]): TimedVisit[] {
  const { id, workReportId, userId, status, dateStart, dateEnd } = visits;
  const all = db
    .select({ id, workReportId, userId, status, dateStart, dateEnd })
    .from(visits)
    .where(among(workReportId, jobIds))
    .all();
  const taps = Map.groupBy(tapsOn(db, jobIds), (tap) => tap.workReportId);
  return [...Map.groupBy(all, (visit) => `${visit.workReportId} ${visit.userId}`).values()].flatMap((own) =>
    timeOwnVisits(own, taps.get(own[0]?.workReportId ?? null) ?? []),
  );
}

export function jobTimeOnSite(db: Db, workReportId: number): TimeOnSite {
  return addTimes(timedVisits(db, [workReportId]));
}
