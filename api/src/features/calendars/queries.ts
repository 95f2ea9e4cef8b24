import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { covers, eachDay } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { writeCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import type { WorkCalendar } from '@pilotlight/sync-protocol/wire/calendar';
import { visitRest, listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { CalendarEvent } from '@pilotlight/sync-protocol/wire/lookups';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { directRow } from '../../store/direct.ts';
import { inJsonList } from '../../store/lists.ts';
import { customers } from '../../store/tables/customers.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { reportRows } from '../lists/rows.ts';
import { visitsOfJobs } from '../work-reports/queries.ts';

/** A large firm's rows take many times the memory of their JSON, so only this many are held at once. */
const BATCH_JOBS = 200;

// The plus signs keep SQLite on the indexes of end dates: far more jobs began before today than end after it.
export function jobIdsDuring(db: Db, { start, end }: DaySpan): number[] {
  const rows = db.all<{ id: number }>(sql`
    select ${workReports.id} as id from ${workReports}
    where ${workReports.dateWorkEnd} >= ${start} and +${workReports.dateWorkCarriedOut} <= ${end}
    union all
    select ${visits.workReportId} from ${visits}
    where ${visits.dateEnd} >= ${start} and +${visits.dateStart} <= ${end} and ${visits.ownDates}`);
  return [...new Set(rows.map(({ id }) => id))].toSorted((a, b) => a - b);
}

/** Each job as JSON, with the days that it and its visits cover. */
function eventsOf(db: Db, ids: number[]): { json: Buffer; spans: DaySpan[] }[] {
  const visitsByJob = Map.groupBy(visitsOfJobs(db, ids), (visit) => visit.workReportId);
  return reportRows(db, ids).map((report) => {
    const booked = visitsByJob.get(report.id) ?? [];
    const event: CalendarEvent = {
      ...listedReportRest.write(report),
      visits: booked.map((visit) => visitRest.write(visit)),
    };
    return {
      json: Buffer.from(JSON.stringify(event)),
      spans: [
        { start: report.dateWorkCarriedOut, end: report.dateWorkEnd },
        ...booked.map((visit) => ({ start: visit.dateStart, end: visit.dateEnd })),
      ],
    };
  });
}

const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

/** The parts of a JSON array, from the parts of each of its items. */
function arrayOf(items: Buffer[][]): Buffer[] {
  return [OPEN, ...items.flatMap((parts, index) => (index > 0 ? [COMMA, ...parts] : parts)), CLOSE];
}

/** As JSON, a list for each day. A job is in every day that it, or one of its visits, covers. */
export function calendarEvents(db: Db, grid: DaySpan): Uint8Array {
  const ids = jobIdsDuring(db, grid);
  const events = Array.from({ length: Math.ceil(ids.length / BATCH_JOBS) }, (_, batch) =>
    eventsOf(db, ids.slice(batch * BATCH_JOBS, (batch + 1) * BATCH_JOBS)),
  ).flat();
  const days = eachDay(grid).map((day) =>
    events.filter(({ spans }) => spans.some((span) => covers(span, day))),
  );
  // Bytes, because each copy of ten megabytes of text takes twenty once a name in it is not Latin-1.
  return Buffer.concat(arrayOf(days.map((onDay) => arrayOf(onDay.map(({ json }) => [json])))));
}

const JOB_COLUMNS = {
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
};

const shownJobs = prepared((db) =>
  db
    .select(JOB_COLUMNS)
    .from(workReports)
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(inJsonList(workReports.id, 'ids'))
    .orderBy(workReports.id)
    .prepare(),
);

const VISIT_COLUMNS = {
  workReportId: visits.workReportId,
  userId: visits.userId,
  name: users.name,
  dateStart: visits.dateStart,
  dateEnd: visits.dateEnd,
  ownDates: visits.ownDates,
  slot: visits.slot,
  status: visits.status,
};

const shownVisits = prepared((db) =>
  db
    .select(VISIT_COLUMNS)
    .from(visits)
    .innerJoin(users, eq(users.id, visits.userId))
    .where(inJsonList(visits.workReportId, 'ids'))
    .orderBy(visits.workReportId, visits.id)
    .prepare(),
);

/** The same jobs for the screen, which asks again after every change to one. */
export function workCalendar(db: Db, grid: DaySpan): WorkCalendar {
  const ids = JSON.stringify(jobIdsDuring(db, grid));
  const booked = shownVisits(db).values({ ids }).map(directRow(VISIT_COLUMNS));
  const visitsByJob = Map.groupBy(booked, (visit) => visit.workReportId);
  const jobs = shownJobs(db).values({ ids }).map(directRow(JOB_COLUMNS));
  return writeCalendar(
    jobs.map((job) => Object.assign(job, { name: fullName(job), visits: visitsByJob.get(job.id) ?? [] })),
  );
}
