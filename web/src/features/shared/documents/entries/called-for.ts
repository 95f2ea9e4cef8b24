import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { DocumentKind, IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { isApplianceRecord } from '@pilotlight/sync-protocol/records/document-details';
import type { ApplianceRecord } from '@pilotlight/sync-protocol/records/document-details';
import { dueWorkOf, SERVICE_KINDS, tickedOn } from '@pilotlight/sync-protocol/rules/covers';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { receivedOn, showsPayment } from '../../../../data/doorstep-payments.ts';
import { coveringOf } from '../../../../data/finishing.ts';
import { onJob } from '../../../../data/jobs.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { validOn } from '../job-paperwork.ts';

/** The kinds that can be ticked. A warning notice is called for by what the others find. */
export const CHOOSABLE_KINDS = ['job-sheet', 'gas-safety', 'service-record', 'commissioning-record'] as const;

/** It goes by the job's own ticks, so that a record is for the same appliances whose due dates move. */
function workedOn(job: HeldJob): Appliance[] {
  const covering = coveringOf(job);
  const due = dueWorkOf(covering).flatMap(({ appliance }) => appliance ?? []);
  const ticked = tickedOn(covering).filter(({ removed }) => !removed);
  // On a gas check, a tick can mean only that the appliance was checked.
  if (due.length > 0)
    return job.report.covers.includes('gas-safety') ? due : [...new Set([...due, ...ticked])];
  const inUse = job.pack.appliances.filter(({ removed }) => !removed);
  return ticked.length === 0 && inUse.length === 1 ? inUse : ticked;
}

function lacking(job: HeldJob, kind: ApplianceRecord['kind']): { all: Appliance[]; left: Appliance[] } {
  const couldBeNew = ({ installDate }: Appliance): boolean =>
    !installDate || installDate >= job.report.dateWorkCarriedOut;
  const all = workedOn(job).filter((appliance) => kind === 'service-record' || couldBeNew(appliance));
  const done = validOn(job).flatMap(({ details }) =>
    isApplianceRecord(details) && details.kind === kind ? details.appliance.uid : [],
  );
  return { all, left: all.filter(({ uid }) => !done.includes(uid)) };
}

/** The appliances that each get a record of this kind: those that have none on the job yet, if there are any. */
export function appliancesToRecord(job: HeldJob, kind: ApplianceRecord['kind']): Appliance[] {
  const { all, left } = lacking(job, kind);
  return left.length > 0 ? left : all;
}

/** What a visit that began on `since` has still to issue. Each visit has a job sheet, and each job the rest. */
export function kindsCalledFor(job: HeldJob, since: Day): DocumentKind[] {
  const { typeOfWork, covers } = job.report;
  const issued = validOn(job);
  const has = (kind: DocumentKind): boolean => issued.some((each) => each.kind === kind);
  const lacks = (kind: ApplianceRecord['kind']): boolean => !has(kind) || lacking(job, kind).left.length > 0;
  const isForAnAppliance = SERVICE_KINDS.some((kind) => covers.includes(kind));
  const partsUsed = onJob(job, job.pack.partUses).length;
  const isWholeSheet = (sheet: IssuedDocument): boolean =>
    sheet.details.kind === 'job-sheet' &&
    sheet.date >= since &&
    sheet.details.parts.length >= partsUsed &&
    receivedOn(job).every((payment) => showsPayment(sheet, payment));
  const calls = {
    'job-sheet': !issued.some(isWholeSheet),
    'gas-safety': covers.includes('gas-safety') && !has('gas-safety'),
    'service-record': isForAnAppliance && typeOfWork !== 'Install' && lacks('service-record'),
    'commissioning-record': isForAnAppliance && typeOfWork === 'Install' && lacks('commissioning-record'),
  };
  return CHOOSABLE_KINDS.filter((kind) => calls[kind]);
}
