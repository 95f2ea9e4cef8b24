import { fullName } from '@pilotlight/sync-protocol/records/customer';
import { searchableText, searchWords } from '@pilotlight/sync-protocol/rules/folding';
import type { CustomerPack } from '@pilotlight/sync-protocol/wire/packs';
import { allJobs, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';

function textOf(job: HeldJob): string {
  const { report, pack } = job;
  const { customer } = pack;
  const written = [
    ...onJob(job, pack.comments).map(({ text }) => text),
    report.workCarriedOut,
    report.comments,
  ];
  return searchableText(
    [
      fullName(customer),
      customer.address,
      customer.landlordName,
      report.typeOfWork,
      String(report.id),
      ...written,
    ],
    [customer.phone, customer.postcode, report.serialNumber],
  );
}

/** Gives a search over every job on the device, newest first. Each word must occur somewhere. */
export function jobSearch(packs: CustomerPack[]): (query: string) => HeldJob[] {
  const jobs = allJobs(packs)
    .toSorted((a, b) => b.report.dateWorkCarriedOut.localeCompare(a.report.dateWorkCarriedOut))
    .map((job) => ({ job, text: textOf(job) }));
  return (query) => {
    const words = searchWords(query);
    return jobs.filter(({ text }) => words.every((word) => text.includes(word))).map(({ job }) => job);
  };
}
