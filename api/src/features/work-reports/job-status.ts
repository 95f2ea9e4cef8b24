import { jobStatusFrom } from '@pilotlight/sync-protocol/rules/job-status';
import { eq, sql } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import { isForgotten } from '../../store/forgotten.ts';
import { jobUnit } from '../../store/owned.ts';
import { workReportKind } from '../../store/records.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { recordFittedBoiler } from '../appliances/fitted-boiler.ts';
import { documentsOnJob } from '../documents/queries.ts';
import { followFinishedDay, recordFinishedWork } from '../due/finished-work.ts';
import { noteUncountedRecords } from '../due/uncounted-records.ts';
import { visitsOfJobs } from './queries.ts';

const storeStatus = prepared((db) =>
  db
    .update(workReports)
    .set({ status: sql`${sql.placeholder('status')}` })
    .where(eq(workReports.id, sql.placeholder('id')))
    .prepare(),
);

/** Call it after any change to a job's visits. The status is not an edit, so it leaves no history or new version. */
export function settleJob(write: Write, id: number): void {
  const job = workReportKind.get(write.db, id);
  // Forgetting a customer cancels even a job that has no visit.
  const staysOff = job.status === 'cancelled' && isForgotten(write.db, job);
  const unvisited = job.importedAsDone ? 'done' : 'booked';
  const status = jobStatusFrom(visitsOfJobs(write.db, [id])) ?? (staysOff ? 'cancelled' : unvisited);
  if (status === job.status) return followFinishedDay(write, job);
  storeStatus(write.db).run({ id, status });
  write.touched.addUnit(`customer:${job.customerId}`, jobUnit(id));
  recordFittedBoiler(write, { ...job, status });
  recordFinishedWork(write, { ...job, status });
  // An import may have no user to put a notice down to.
  if (status === 'done' && write.source !== 'import')
    noteUncountedRecords(write, documentsOnJob(write.db, id));
}
