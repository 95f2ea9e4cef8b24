import { fullName } from '@pilotlight/sync-protocol/records/customer';
import { covers, eachDay } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { writeCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import type { WorkCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import { visitRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { CalendarEvent } from '@pilotlight/sync-protocol/wire/lookups';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { inJsonList } from '../../store/lists.ts';
import { customers } from '../../store/tables/customers.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { reportRows } from '../lists/rows.ts';
import { visitsOfJobs } from '../work-reports/queries.ts';

// The plus signs keep SQLite on the indexes of end dates: far more jobs began before today than end after it.
function jobIdsDuring(db: Db, { start, end }: DaySpan): number[] {
  const rows = db.all<{ id: number }>(sql`
    select ${workReports.id} as id from ${workReports}
    where ${workReports.dateWorkEnd} >= ${start} and +${workReports.dateWorkCarriedOut} <= ${end}
    union all
    select ${visits.workReportId} from ${visits}
    where ${visits.dateEnd} >= ${start} and +${visits.dateStart} <= ${end} and ${visits.ownDates}`);
  return [...new Set(rows.map(({ id }) => id))].toSorted((a, b) => a - b);
}

/** A list for each day. A job is in every day that it, or one of its visits, covers. */
export function calendarEvents(db: Db, grid: DaySpan): CalendarEvent[][] {
  const ids = jobIdsDuring(db, grid);
  const visitsByJob = Map.groupBy(visitsOfJobs(db, ids), (visit) => visit.workReportId);
  const entries = reportRows(db, ids).map((report) => {
    const booked = visitsByJob.get(report.id) ?? [];
    return {
      event: {
        ...listedReportRest.write(report),
        visits: booked.map((visit) => visitRest.write(visit)),
      },
      spans: [
        { start: report.dateWorkCarriedOut, end: report.dateWorkEnd },
        ...booked.map((visit) => ({ start: visit.dateStart, end: visit.dateEnd })),
      ],
    };
  });
  return eachDay(grid).map((day) =>
    entries.filter(({ spans }) => spans.some((span) => covers(span, day))).map(({ event }) => event),
  );
}

const shownJobs = prepared((db) =>
  db
    .select({
      id: workReports.id,
      typeOfWork: workReports.typeOfWork,
      urgent: workReports.urgent,
      status: workReports.status,
      dateWorkCarriedOut: workReports.dateWorkCarriedOut,
      dateWorkEnd: workReports.dateWorkEnd,
      workCarriedOut: workReports.workCarriedOut,
      engineer: workReports.engineer,
      title: customers.title,
      firstName: customers.firstName,
      lastName: customers.lastName,
    })
    .from(workReports)
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(inJsonList(workReports.id, 'ids'))
    .orderBy(workReports.id)
    .prepare(),
);

const shownVisits = prepared((db) =>
  db
    .select({
      workReportId: visits.workReportId,
      userId: visits.userId,
      name: users.name,
      dateStart: visits.dateStart,
      dateEnd: visits.dateEnd,
      ownDates: visits.ownDates,
      slot: visits.slot,
      status: visits.status,
    })
    .from(visits)
    .innerJoin(users, eq(users.id, visits.userId))
    .where(inJsonList(visits.workReportId, 'ids'))
    .orderBy(visits.workReportId, visits.id)
    .prepare(),
);

/** The same jobs for the screen, which asks again after every change to one. */
export function workCalendar(db: Db, grid: DaySpan): WorkCalendar {
  const ids = JSON.stringify(jobIdsDuring(db, grid));
  const visitsByJob = Map.groupBy(shownVisits(db).all({ ids }), (visit) => visit.workReportId);
  const jobs = shownJobs(db).all({ ids });
  return writeCalendar(
    jobs.map((job) => Object.assign(job, { name: fullName(job), visits: visitsByJob.get(job.id) ?? [] })),
  );
}
