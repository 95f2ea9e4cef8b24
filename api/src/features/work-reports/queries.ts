import type { Comment } from '@pilotlight/sync-protocol/records/comment';
import type { WorkReport, WorkType } from '@pilotlight/sync-protocol/records/work-report';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { jobsOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { usualMinutes } from '@pilotlight/sync-protocol/rules/visit-length';
import type { NamedVisit } from '@pilotlight/sync-protocol/wire/listed';
import { and, desc, eq, getTableColumns, gte, lte } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { inJsonList } from '../../store/lists.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { users } from '../../store/tables/users.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';

const selectJobs = prepared((db) =>
  db
    .select()
    .from(workReports)
    .where(inJsonList(workReports.customerId, 'ids'))
    .orderBy(desc(workReports.dateWorkCarriedOut), desc(workReports.id))
    .prepare(),
);

const selectVisits = prepared((db) =>
  db
    .select({ ...getTableColumns(visits), name: users.name })
    .from(visits)
    .innerJoin(users, eq(users.id, visits.userId))
    .where(inJsonList(visits.workReportId, 'ids'))
    .orderBy(visits.workReportId, visits.id)
    .prepare(),
);

/** Newest first. */
export function jobsOfCustomers(db: Db, customerIds: number[]): WorkReport[] {
  return selectJobs(db).all({ ids: JSON.stringify(customerIds) });
}

/** Each job's in the order that they were booked. */
export function visitsOfJobs(db: Db, jobIds: number[]): NamedVisit[] {
  return selectVisits(db).all({ ids: JSON.stringify(jobIds) });
}

/** In minutes, from Settings. */
export function usualLength(db: Db, type: WorkType): number {
  return usualMinutes(firmKind.get(db, FIRM_ID), type);
}

export function joinComments(thread: Comment[]): string {
  return thread.map((comment) => comment.text).join('\n\n');
}

/** The jobs on which a user has a visit that day, in order of arrival. */
export function jobsVisitedOn(db: Db, userId: number, day: Day): WorkReport[] {
  const rows = db
    .select({ job: workReports, visit: visits })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .where(and(eq(visits.userId, userId), gte(visits.dateEnd, day), lte(visits.dateStart, day)))
    .all();
  const jobs = [...Map.groupBy(rows, ({ job }) => job.id).values()].flatMap((own) =>
    own[0] ? { ...own[0].job, visits: own.map(({ visit }) => visit) } : [],
  );
  return jobsOn(day, jobs).filter(({ attending }) => attending.length > 0);
}
