import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { and, eq, getTableColumns, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { uidNow } from '../../store/merges.ts';
import { readMeta } from '../../store/meta.ts';
import { documents, documentVoids } from '../../store/tables/documents.ts';
import { history } from '../../store/tables/history.ts';
import { INSTALLS_LISTED_FROM, registrations } from '../../store/tables/registrations.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { coveredOnJobs } from '../appliances/queries.ts';

// What the list of installs is worked out from. Nothing but the office's ticks is stored for it.

export interface Commissioning {
  id: number;
  uid: string;
  replacesUid: string | null;
  workReportId: number | null;
  /** Its job's, who may not be the one whom it names. */
  customerId: number;
  isOnInstall: boolean;
  isValid: boolean;
  date: Day;
  applianceUid: string;
  serialNumber: string;
}

export interface FinishedInstall {
  id: number;
  customerId: number;
  date: Day;
  serialNumber: string;
  applianceUids: string[];
}

export type Registration = typeof registrations.$inferSelect & { customerId: number };

export interface Sources {
  /** In order of arrival, void ones too. */
  records: Commissioning[];
  jobs: FinishedInstall[];
  registrations: Registration[];
}

/** Written out, because SQLite cannot match a partial index to a bound value. */
export const IS_COMMISSIONING = sql`${documents.kind} = 'commissioning-record'`;

export const IS_VALID = sql`not exists (select 1 from ${documentVoids} where document_id = documents.id)
  and not exists (select 1 from documents later where later.replaces_uid = documents.uid and later.kind = documents.kind)`;

export const HOLDER = sql<number>`coalesce(${workReports.customerId}, ${documents.customerId})`;

/** The ledger of dates knows of work that was done ahead of its booking. */
const FINISHED_ON = sql<Day>`coalesce(
  (select finished_on from date_entries where work_report_id = work_reports.id),
  (select max(date_end) from visits where work_report_id = work_reports.id and status = 'done'),
  work_reports.date_work_end)`;

/** The plus keeps SQLite from the index of statuses, under which nearly every job is done. */
export function isFinishedInstall(db: Db): SQL {
  const from = readMeta(db, INSTALLS_LISTED_FROM);
  return sql`${workReports.typeOfWork} = 'Install' and +${workReports.status} = 'done'
    and ${workReports.dateWorkCarriedOut} >= date(${from}, '-1 year') and ${FINISHED_ON} >= ${from}`;
}

function listOf(ids: number[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(ids)}))`;
}

/** An import that corrects a job marks it as imported, though an engineer may have finished it here. */
function wasFinishedHere(db: Db, jobId: number): boolean {
  const finishing = sql`${history.kind} = 'visit' and ${history.source} <> 'import'
    and ${history.changes} ->> '$.status.to' = 'done'`;
  const entries = db.select({ id: history.id }).from(history);
  return entries.where(and(eq(history.workReportId, jobId), finishing)).get() !== undefined;
}

function finishedInstalls(db: Db, jobIds: SQL): FinishedInstall[] {
  const { id, customerId, serialNumber, boilerInstallDate, dateWorkCarriedOut, importedAsDone } = workReports;
  const jobs = db
    .select({
      id,
      customerId,
      serialNumber,
      importedAsDone,
      // An install date from outside the job's days is the old boiler's, or a slip.
      date: sql<Day>`iif(${boilerInstallDate} between ${dateWorkCarriedOut} and ${FINISHED_ON},
        ${boilerInstallDate}, ${FINISHED_ON})`,
    })
    .from(workReports)
    .where(and(inArray(id, jobIds), isFinishedInstall(db)))
    .orderBy(id)
    .all()
    .filter((job) => !job.importedAsDone || wasFinishedHere(db, job.id));
  const ids = jobs.map((job) => job.id);
  const ticked = Map.groupBy(coveredOnJobs(db, ids), (each) => each.workReportId);
  return jobs.map((job) => ({
    ...job,
    applianceUids: (ticked.get(job.id) ?? []).map(({ applianceUid }) => applianceUid),
  }));
}

export function registrationsWhere(db: Db, where: SQL | undefined): Registration[] {
  return db
    .select({ ...getTableColumns(registrations), customerId: HOLDER })
    .from(registrations)
    .leftJoin(workReports, eq(workReports.id, registrations.workReportId))
    .leftJoin(documents, eq(documents.id, registrations.documentId))
    .where(where)
    .all();
}

export function sourcesOf(db: Db, customerIds: number[]): Sources {
  const customers = listOf(customerIds);
  const theirJobs = sql`(select id from work_reports where customer_id in ${customers})`;
  const held = sql`(select id from documents where work_report_id in ${theirJobs}
    union all select id from documents where customer_id in ${customers} and +work_report_id is null)`;
  const { id, uid, replacesUid, workReportId, date, record } = documents;
  const records = db
    .select({
      id,
      uid,
      replacesUid,
      workReportId,
      date,
      customerId: HOLDER,
      isOnInstall: sql`${workReports.typeOfWork} is 'Install'`.mapWith(Boolean),
      isValid: sql`${IS_VALID}`.mapWith(Boolean),
      applianceUid: uidNow(sql`${record} ->> '$.details.appliance.uid'`),
      serialNumber: sql<string>`${record} ->> '$.details.appliance.serialNumber'`,
    })
    .from(documents)
    .leftJoin(workReports, eq(workReports.id, workReportId))
    .where(and(inArray(id, held), IS_COMMISSIONING))
    .orderBy(id)
    .all();
  const onThose = or(
    inArray(registrations.workReportId, theirJobs),
    inArray(registrations.documentId, listOf(records.map((each) => each.id))),
  );
  return { records, jobs: finishedInstalls(db, theirJobs), registrations: registrationsWhere(db, onThose) };
}
