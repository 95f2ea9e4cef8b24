import { hash } from 'node:crypto';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { VisitedJob } from '@pilotlight/sync-protocol/rules/jobs-on';
import { returnWanted } from '@pilotlight/sync-protocol/rules/return-wanted';
import type { NamedVisit } from '@pilotlight/sync-protocol/wire/listed';
import type { JobCard, Undo } from '@pilotlight/sync-protocol/wire/schedule';
import { eq } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { directRow } from '../../store/direct.ts';
import { inJsonList } from '../../store/lists.ts';
import { customers } from '../../store/tables/customers.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { visitsOfJobs } from '../work-reports/queries.ts';

export interface PlannedJob extends VisitedJob {
  card: JobCard;
  visits: NamedVisit[];
}

const COLUMNS = {
  id: workReports.id,
  status: workReports.status,
  dateWorkCarriedOut: workReports.dateWorkCarriedOut,
  dateWorkEnd: workReports.dateWorkEnd,
  boilerInstallDate: workReports.boilerInstallDate,
  customerId: workReports.customerId,
  typeOfWork: workReports.typeOfWork,
  urgent: workReports.urgent,
  workCarriedOut: workReports.workCarriedOut,
  orderNumber: workReports.orderNumber,
  title: customers.title,
  firstName: customers.firstName,
  lastName: customers.lastName,
  postcode: customers.postcode,
  phone: customers.phone,
};

/** A card has room for a line of it. */
const WORK_SHOWN = 120;

const selectJobs = prepared((db) =>
  db
    .select(COLUMNS)
    .from(workReports)
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(inJsonList(workReports.id, 'ids'))
    .prepare(),
);

/** Made from values and not versions, so that undoing one move leaves the one before it fit to undo. */
function seenOf(job: Undo['job'], visits: NamedVisit[]): string {
  const booked = visits.map((visit) => [
    visit.id,
    visit.userId,
    visit.dateStart,
    visit.dateEnd,
    visit.slot,
    visit.durationMinutes,
    visit.status,
    visit.dismissed,
  ]);
  return hash(
    'sha256',
    JSON.stringify([job.dateWorkCarriedOut, job.dateWorkEnd, job.boilerInstallDate, booked]),
    'base64url',
  ).slice(0, 12);
}

/** In the order of `ids`, leaving out any that has gone. */
export function plannedJobs(db: Db, ids: number[]): PlannedJob[] {
  const visitsByJob = Map.groupBy(visitsOfJobs(db, ids), (visit) => visit.workReportId);
  const rows = selectJobs(db)
    .values({ ids: JSON.stringify(ids) })
    .map(directRow(COLUMNS));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => {
    const row = byId.get(id);
    if (!row) return [];
    const { status, dateWorkCarriedOut, dateWorkEnd, customerId, typeOfWork, urgent, postcode } = row;
    const visits = visitsByJob.get(id) ?? [];
    const card = {
      workReportId: id,
      customerId,
      typeOfWork,
      urgent,
      workCarriedOut: row.workCarriedOut.slice(0, WORK_SHOWN).toWellFormed(),
      orderNumber: row.orderNumber,
      lastName: row.lastName,
      customerName: fullName(row),
      postcode,
      phone: row.phone,
      seen: seenOf(row, visits),
      ...returnWanted(visits),
    };
    return { id, status, dateWorkCarriedOut, dateWorkEnd, visits, card };
  });
}
