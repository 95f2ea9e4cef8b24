import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { jobReferenceIn } from '@pilotlight/sync-protocol/rules/document-number';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { searchOver } from '@pilotlight/sync-protocol/rules/search';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { allJobs, numberOfJob, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

/** Gives a search over every job on the device. The best matches come first, and then the newest. */
export function jobSearch(packs: CustomerPack[]): (query: string) => HeldJob[] {
  const newestFirst = allJobs(packs).toSorted((a, b) =>
    b.report.dateWorkCarriedOut.localeCompare(a.report.dateWorkCarriedOut),
  );
  const search = searchOver(newestFirst, (job) => {
    const { report, pack } = job;
    const { customer } = pack;
    const comments = onJob(job, pack.comments).map(({ text }) => text);
    const serialNumbers = [report, ...pack.appliances].map(({ serialNumber }) => serialNumber);
    return {
      name: fullName(customer),
      texts: [
        customer.address,
        customer.landlordName,
        report.typeOfWork,
        report.workCarriedOut,
        report.comments,
        ...comments,
      ],
      codes: [numberOfJob(report), customer.postcode, ...serialNumbers],
      phone: customer.phone,
      documentNumbers: pack.documents
        .filter(({ workReportUid }) => workReportUid === report.uid || workReportUid === null)
        .map(({ number }) => number),
    };
  });
  return (query) => {
    // Only a whole reference counts, or a word of two letters would find jobs by chance.
    const reference = jobReferenceIn(query);
    const named = reference && newestFirst.find(({ report }) => jobReference(report.uid) === reference);
    return named ? [named] : search(query);
  };
}
