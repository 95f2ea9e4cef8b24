import { covers, eachDay } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { visitRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { CalendarEvent } from '@pilotlight/sync-protocol/wire/lookups';
import { sql } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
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
export function workCalendar(db: Db, grid: DaySpan): CalendarEvent[][] {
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
