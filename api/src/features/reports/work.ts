import type { WorkType } from '@pilotlight/sync-protocol/records/work-report';
import { eachDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { timedVisits } from '../work-reports/time-on-site.ts';
import { factsFrom, ofFinishingVisit, within } from './facts.ts';
import type { Fact, Measure } from './facts.ts';
import { PUT_OFF_VISITS } from './put-off.ts';

const VISITS_JOB = sql`cross join work_reports job on job.id = visit.work_report_id`;

/** Each job that was finished on those days, as `job`, with the `visit` that finished it. */
function finishedOn(days: DaySpan): SQL {
  return sql`from visits visit ${VISITS_JOB}
    where ${within(sql`visit.date_end`, days)} and job.status = 'done' and visit.id = ${ofFinishingVisit('id')}`;
}

export const jobsDone: Measure = (db, days) =>
  factsFrom(
    db,
    sql`select visit.user_id as engineerId, job.type_of_work as kind, count(*) as jobs ${finishedOn(days)} group by 1, 2
      union all
      select null, type_of_work, count(*) from work_reports job indexed by work_reports_by_end
      where ${within(sql`date_work_end`, days)} and status = 'done' and ${ofFinishingVisit('id')} is null group by 2`,
  );

export const firstTimeFixes: Measure = (db, days) =>
  factsFrom(
    db,
    sql`with put_off as materialized (${PUT_OFF_VISITS}),
      done as materialized (
        select visit.user_id as finisher, job.type_of_work as kind, (
          select user_id from (
            select user_id, date_end from visits where work_report_id = job.id and status = 'needs-return'
            union all
            select user_id, date_end from put_off where work_report_id = job.id and status = 'needs-return')
          order by date_end, user_id limit 1) as returner
        ${finishedOn(days)})
      select ifnull(returner, finisher) as engineerId, kind, count(*) as jobs, sum(returner is null) as firstTime
      from done group by 1, 2`,
  );

export const noAccess: Measure = (db, days) =>
  factsFrom(
    db,
    sql`select visit.user_id as engineerId, job.type_of_work as kind, count(*) as visits,
        sum(visit.status = 'no-access') as noAccess
      from (select work_report_id, user_id, status, date_end from visits union all ${PUT_OFF_VISITS}) visit ${VISITS_JOB}
      where ${within(sql`visit.date_end`, days)} and visit.status in ('done', 'needs-return', 'no-access')
      group by 1, 2`,
  );

/** A large firm's month of taps would outlive the garbage collector's quick pass, so they are read a day at a time. */
export const hoursOnSite: Measure = (db, days) => eachDay(days).flatMap((day) => hoursOn(db, day));

function hoursOn(db: Db, day: Day): Fact[] {
  const kinds = new Map(
    db.values<[number, WorkType]>(
      sql`select job.id, job.type_of_work from visits visit ${VISITS_JOB} where visit.date_end = ${day}`,
    ),
  );
  return timedVisits(db, [...kinds.keys()])
    .filter(
      ({ dateEnd, minutes, untimedVisits }) => dateEnd === day && (minutes !== null || untimedVisits > 0),
    )
    .map(({ userId, workReportId, minutes, untimedVisits: untimed }) => ({
      engineerId: userId,
      kind: kinds.get(workReportId),
      sums: { minutes: minutes ?? 0, timed: 1 - untimed, untimed },
    }));
}
