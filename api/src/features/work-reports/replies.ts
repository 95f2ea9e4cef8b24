import { engineerLabel } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { listedReportRest } from '@pilotlight/sync-protocol/wire/listed';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import type { Rest } from '@pilotlight/sync-protocol/wire/rest';
import { found } from '../../platform/problem.ts';
import type { Db } from '../../store/database.ts';
import { commentKind, workReportKind } from '../../store/records.ts';
import type { Reader } from '../../store/write.ts';
import { customersWithIds } from '../customers/queries.ts';
import { mayReadCustomer } from '../permissions.ts';
import { joinComments, visitsOfJobs } from './queries.ts';

/** Adds each job's customer, engineers and comments, in three queries however many jobs there are. */
export function listedReports(db: Db, jobs: WorkReport[]): ListedReport[] {
  const ids = jobs.map((job) => job.id);
  const owners = customersWithIds(
    db,
    jobs.map((job) => job.customerId),
  );
  const customers = new Map(owners.map((customer) => [customer.id, customer]));
  const visits = Map.groupBy(visitsOfJobs(db, ids), (visit) => visit.workReportId);
  const comments = Map.groupBy(commentKind.of(db, ids), (comment) => comment.workReportId);

  return jobs.map((job) => {
    const customer = found(customers.get(job.customerId), `Customer ${job.customerId}`);
    const assigned = visits.get(job.id) ?? [];
    return {
      ...job,
      cusID: customer.id,
      title: customer.title,
      firstName: customer.firstName,
      lastName: customer.lastName,
      name: fullName(customer),
      address: customer.address,
      postcode: customer.postcode,
      engineer: engineerLabel(
        job,
        assigned.map((visit) => visit.name),
      ),
      userId: assigned[0]?.userId ?? null,
      engComments: joinComments(comments.get(job.id) ?? []),
    };
  });
}

export function reportReplies(db: Db, jobs: WorkReport[]): Rest<ListedReport>[] {
  return listedReports(db, jobs).map((report) => listedReportRest.write(report));
}

export function reportReply(db: Db, id: number): Rest<ListedReport> {
  return found(reportReplies(db, [workReportKind.get(db, id)])[0], `Work report ${id}`);
}

/** An engineer may comment on their job long after they have stopped being able to read its customer. */
export function commentsReply(reader: Reader, id: number): Partial<Rest<ListedReport>> {
  const report = reportReply(reader.db, id);
  if (mayReadCustomer(reader, workReportKind.get(reader.db, id).customerId)) return report;
  return { id: report.id, version: report.version, engComments: report.engComments };
}
