import type { Appliance, CoveredAppliance } from '@pilotlight/sync-protocol/records/appliance';
import { warrantyEndOf } from '@pilotlight/sync-protocol/rules/warranty';
import type { ListedAppliance } from '@pilotlight/sync-protocol/wire/listed';
import { eq, getTableColumns } from 'drizzle-orm';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { inJsonList } from '../../store/lists.ts';
import { appliances, coveredAppliances } from '../../store/tables/appliances.ts';
import { documentsOfCustomers } from '../documents/queries.ts';

const selectCovered = prepared((db) =>
  db
    .select({ ...getTableColumns(coveredAppliances), applianceUid: appliances.uid })
    .from(coveredAppliances)
    .innerJoin(appliances, eq(appliances.id, coveredAppliances.applianceId))
    .where(inJsonList(coveredAppliances.workReportId, 'ids'))
    .prepare(),
);

export function coveredOnJobs(
  db: Db,
  jobIds: number[],
): (typeof coveredAppliances.$inferSelect & CoveredAppliance)[] {
  return selectCovered(db).all({ ids: JSON.stringify(jobIds) });
}

export function tickedIds(db: Db, jobId: number): number[] {
  return coveredOnJobs(db, [jobId]).map(({ applianceId }) => applianceId);
}

export function withWarranties(db: Db, listed: Appliance[]): ListedAppliance[] {
  const documents = documentsOfCustomers(
    db,
    listed.map(({ customerId }) => customerId),
  );
  return listed.map((appliance) => ({ ...appliance, warrantyEnd: warrantyEndOf(appliance, documents) }));
}
