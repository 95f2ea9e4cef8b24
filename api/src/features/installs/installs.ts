import type { RegistrationFields, Tick } from '@pilotlight/sync-protocol/records/registration';
import { daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { bareCodeOf } from '@pilotlight/sync-protocol/rules/folding';
import { DAYS_TO_REGISTER } from '@pilotlight/sync-protocol/rules/warranty';
import type { Db } from '../../store/database.ts';
import { isForgotten } from '../../store/forgotten.ts';
import { sourcesOf } from './sources.ts';
import type { Commissioning, FinishedInstall, Registration, Sources } from './sources.ts';

export interface Install extends RegistrationFields {
  customerId: number;
  workReportId: number | null;
  /** Its valid commissioning record. */
  documentId: number | null;
  date: Day;
  /** Every job and record that is about it. */
  jobIds: number[];
  documentIds: number[];
  registrations: Registration[];
}

/** Groups each record with those that it replaces, and with any other of the same appliance. */
function byAppliance(records: Commissioning[]): Commissioning[][] {
  // A record that named the wrong appliance says nothing of that one.
  const isCorrected = ({ uid, applianceUid }: Commissioning): boolean =>
    records.some((other) => other.replacesUid === uid && other.applianceUid !== applianceUid);
  const areLinked = (a: Commissioning, b: Commissioning): boolean =>
    a.replacesUid === b.uid ||
    b.replacesUid === a.uid ||
    (a.applianceUid === b.applianceUid && !isCorrected(a) && !isCorrected(b));
  const left = new Set(records);
  const groups: Commissioning[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const member of group)
      for (const other of left)
        if (areLinked(member, other)) {
          group.add(other);
          left.delete(other);
        }
    groups.push(records.filter((each) => group.has(each)));
  }
  return groups;
}

/** A boiler can be fitted on one job and commissioned on another. */
function isRecordOf(job: FinishedInstall, record: Commissioning): boolean {
  if (record.workReportId === job.id) return true;
  const daysAfter = daysBetween(job.date, record.date);
  if (Math.abs(daysAfter) > DAYS_TO_REGISTER) return false;
  if (job.serialNumber && record.serialNumber)
    return bareCodeOf(job.serialNumber) === bareCodeOf(record.serialNumber);
  if (job.applianceUids.length > 0) return job.applianceUids.includes(record.applianceUid);
  return !record.isOnInstall && daysAfter >= 0;
}

/** Two rows that were ticked apart can turn out to be one install. */
function ticked(registrations: Registration[]): RegistrationFields & { registrations: Registration[] } {
  const tickOf = (step: keyof RegistrationFields): Tick =>
    (['done', 'not-needed'] as const).find((tick) => registrations.some((row) => row[step] === tick)) ??
    'to-do';
  return { warranty: tickOf('warranty'), notification: tickOf('notification'), registrations };
}

/** One customer's installs: one for each appliance with a valid record, and one for each job with none. */
function installsFrom({ records, jobs, registrations }: Sources): Install[] {
  const recorded = byAppliance(records).flatMap((group) => {
    const record = group.findLast(({ isValid }) => isValid);
    return record ? { record, group } : [];
  });
  const firstOf = (job: FinishedInstall): Commissioning | undefined =>
    recorded.find(({ group }) => group.some((record) => isRecordOf(job, record)))?.record;

  const withRecords = recorded.map(({ record, group }): Install => {
    const documentIds = group.map(({ id }) => id);
    const { id: documentId, customerId, workReportId, date } = record;
    const isFirstOnJob =
      recorded.find((each) => each.record.workReportId === workReportId)?.record === record;
    // Ticks made before a job had any record go to its first, since a second boiler has its own warranty.
    const jobIds = jobs.filter((job) => firstOf(job) === record).map(({ id }) => id);
    if (workReportId && isFirstOnJob) jobIds.push(workReportId);
    const own = registrations.filter((row) =>
      row.documentId ? documentIds.includes(row.documentId) : jobIds.includes(row.workReportId ?? 0),
    );
    return { customerId, workReportId, documentId, date, jobIds, documentIds, ...ticked(own) };
  });

  const without = jobs
    .filter((job) => !firstOf(job))
    .map((job): Install => {
      const { id: workReportId, customerId, date } = job;
      const documentIds = records.filter((record) => isRecordOf(job, record)).map(({ id }) => id);
      const own = registrations.filter((row) =>
        row.documentId ? documentIds.includes(row.documentId) : row.workReportId === workReportId,
      );
      const jobIds = [workReportId];
      return { customerId, workReportId, documentId: null, date, jobIds, documentIds, ...ticked(own) };
    });
  return [...withRecords, ...without];
}

export function installsOf(db: Db, customerIds: number[]): Install[] {
  const sources = sourcesOf(
    db,
    customerIds.filter((customerId) => !isForgotten(db, { customerId })),
  );
  const records = Map.groupBy(sources.records, ({ customerId }) => customerId);
  const jobs = Map.groupBy(sources.jobs, ({ customerId }) => customerId);
  const registrations = Map.groupBy(sources.registrations, ({ customerId }) => customerId);
  return [...new Set(customerIds)].flatMap((id) =>
    installsFrom({
      records: records.get(id) ?? [],
      jobs: jobs.get(id) ?? [],
      registrations: registrations.get(id) ?? [],
    }),
  );
}
