import { applianceSchema, coveredApplianceSchema } from '@pilotlight/sync-protocol/records/appliance';
import { commentSchema } from '@pilotlight/sync-protocol/records/comment';
import { customerSchema } from '@pilotlight/sync-protocol/records/customer';
import { pickFields, visibleFields } from '@pilotlight/sync-protocol/records/described';
import { partOrderSchema, partUseSchema } from '@pilotlight/sync-protocol/records/part-use';
import { customerFileSchema, imageSchema } from '@pilotlight/sync-protocol/records/upload';
import { visitSchema } from '@pilotlight/sync-protocol/records/visit';
import { workReportSchema } from '@pilotlight/sync-protocol/records/work-report';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { appliancesOfCustomers, coveredOnJobs } from '../features/appliances/queries.ts';
import { customersWithIds } from '../features/customers/queries.ts';
import { documentsOfCustomers } from '../features/documents/queries.ts';
import { filesOfCustomers, imagesOfJobs } from '../features/files/queries.ts';
import { partOrdersOfJobs, partUsesOfJobs } from '../features/part-uses/queries.ts';
import { commentsOfJobs, jobsOfCustomers, visitsOfJobs } from '../features/work-reports/queries.ts';
import type { Reader } from '../store/write.ts';

/** Each customer's pack, by id, holding only what the reader may see. It makes one query for each table. */
export function customerPacks({ db, actor }: Reader, customerIds: number[]): Map<number, CustomerPack> {
  const packs = new Map<number, CustomerPack>();
  const documents = documentsOfCustomers(db, customerIds);
  for (const row of customersWithIds(db, customerIds)) {
    const customer = visibleFields(customerSchema, row, isAdmin(actor));
    packs.set(row.id, {
      customer,
      workReports: [],
      visits: [],
      comments: [],
      images: [],
      files: [],
      appliances: [],
      coveredAppliances: [],
      partUses: [],
      partOrders: [],
      documents: documents.get(row.id) ?? [],
    });
  }

  const jobs = jobsOfCustomers(db, customerIds);
  const jobIds = jobs.map((job) => job.id);
  const packsByJob = new Map(jobs.map((job) => [job.id, packs.get(job.customerId)]));
  const ofJob = (row: { workReportId: number }): CustomerPack | undefined => packsByJob.get(row.workReportId);

  for (const row of jobs) packs.get(row.customerId)?.workReports.push(pickFields(workReportSchema, row));
  for (const row of visitsOfJobs(db, jobIds)) ofJob(row)?.visits.push(pickFields(visitSchema, row));
  for (const row of commentsOfJobs(db, jobIds)) ofJob(row)?.comments.push(pickFields(commentSchema, row));
  for (const row of imagesOfJobs(db, jobIds)) ofJob(row)?.images.push(pickFields(imageSchema, row));
  for (const row of filesOfCustomers(db, customerIds)) {
    packs.get(row.customerId)?.files.push(pickFields(customerFileSchema, row));
  }
  for (const row of appliancesOfCustomers(db, customerIds)) {
    packs.get(row.customerId)?.appliances.push(pickFields(applianceSchema, row));
  }
  for (const row of coveredOnJobs(db, jobIds))
    ofJob(row)?.coveredAppliances.push(pickFields(coveredApplianceSchema, row));
  for (const row of partUsesOfJobs(db, jobIds))
    ofJob(row)?.partUses.push(visibleFields(partUseSchema, row, isAdmin(actor)));
  for (const row of partOrdersOfJobs(db, jobIds))
    ofJob(row)?.partOrders.push(pickFields(partOrderSchema, row));
  return packs;
}
