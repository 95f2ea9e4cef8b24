import { dueWorkOf, inDueOrder } from '@pilotlight/sync-protocol/rules/covers';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import { sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { applianceKind, workReportKind } from '../../store/records.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { coveredOnJobs } from '../appliances/queries.ts';

export interface ComingWork extends Pick<DueItem, 'customerId' | 'kind' | 'applianceId'> {
  jobId: number;
  day: Day;
}

type ComingJob = Pick<ComingWork, 'jobId' | 'customerId' | 'day'>;

/** Each job that covers something, with the day of its next visit, or its own if it has no visits. Soonest first. */
function comingJobs(db: Db, today: Day, customerIds?: number[]): ComingJob[] {
  // The plus signs keep SQLite on the indexes of end dates, where little lies ahead, or else of these customers.
  const ahead = (end: SQLWrapper, jobId: SQLWrapper): SQL =>
    customerIds
      ? sql`+${end} >= ${today} and ${jobId} in (select id from work_reports where customer_id in ${customerIds})`
      : sql`${end} >= ${today}`;
  return db.all(sql`
    select jobId, ${workReports.customerId} as customerId, min(day) as day from (
      select ${visits.workReportId} as jobId, ${visits.dateStart} as day from ${visits}
      where ${ahead(visits.dateEnd, visits.workReportId)} and +${visits.status} in ${UNFINISHED}
      union all
      select ${workReports.id}, ${workReports.dateWorkCarriedOut} from ${workReports}
      where ${ahead(workReports.dateWorkEnd, workReports.id)} and +${workReports.status} = 'booked'
        and not exists (select 1 from ${visits} where ${visits.workReportId} = ${workReports.id})
    ) cross join ${workReports} on ${workReports.id} = jobId
    where ${workReports.covers} <> '[]' group by jobId order by day, jobId`);
}

function workOn(db: Db, jobs: ComingJob[]): ComingWork[] {
  const homes = Map.groupBy(
    applianceKind.of(
      db,
      jobs.map(({ customerId }) => customerId),
    ),
    ({ customerId }) => customerId,
  );
  const ticks = Map.groupBy(
    coveredOnJobs(
      db,
      jobs.map(({ jobId }) => jobId),
    ),
    ({ workReportId }) => workReportId,
  );
  return jobs.flatMap((coming): ComingWork[] => {
    const job = workReportKind.get(db, coming.jobId);
    const services = dueWorkOf({
      job,
      appliances: homes.get(job.customerId) ?? [],
      isTicked: ({ id }) => ticks.get(job.id)?.some(({ applianceId }) => applianceId === id) ?? false,
    });
    return [
      ...services.map(({ kind, appliance }) => ({ ...coming, kind, applianceId: appliance?.id ?? null })),
      ...job.covers
        .filter((kind) => kind === 'gas-safety')
        .map((kind) => ({ ...coming, kind, applianceId: null })),
    ];
  });
}

/** The due work that is booked, soonest first, for every customer or `only` some. */
export function comingWork(db: Db, today: Day, only?: { has(customerId: number): boolean }): ComingWork[] {
  return workOn(
    db,
    comingJobs(db, today).filter(({ customerId }) => only?.has(customerId) ?? true),
  );
}

/** The same for a few customers, without reading anyone else's diary. */
export function comingWorkOf(db: Db, today: Day, customerIds: number[]): ComingWork[] {
  return customerIds.length === 0 ? [] : workOn(db, comingJobs(db, today, customerIds));
}

/** Further back, an unfinished job is more likely one that nobody marked done. */
const MISSED_DAYS_BACK = 90;

/** The coming work, then that of jobs whose day has lately gone by with nothing done, as one in the tray's can. */
export function openWork(db: Db, today: Day, only: { has(customerId: number): boolean }): ComingWork[] {
  const coming = comingWork(db, today, only);
  const jobIds = new Set(coming.map(({ jobId }) => jobId));
  const lately = comingWork(db, addDays(today, -MISSED_DAYS_BACK), only);
  return [...coming, ...lately.filter(({ jobId }) => !jobIds.has(jobId))];
}

/** The same work, job by job. */
export function jobsDoing(work: ComingWork[]): { jobId: number; day: Day; covers: DueKind[] }[] {
  const days = new Map(work.map(({ jobId, day }) => [jobId, day]));
  return [...days].map(([jobId, day]) => ({
    jobId,
    day,
    covers: inDueOrder(work.filter((each) => each.jobId === jobId).map(({ kind }) => kind)),
  }));
}
