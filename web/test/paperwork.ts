import { newApplianceCheck } from '@pilotlight/sync-protocol/paperwork/prefill';
import { applianceSchema } from '@pilotlight/sync-protocol/records/appliance';
import { commentSchema } from '@pilotlight/sync-protocol/records/comment';
import { withDefaults } from '@pilotlight/sync-protocol/records/described';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import type { ApplianceCheck, Details } from '@pilotlight/sync-protocol/records/document-details';
import type { DoorstepPayment } from '@pilotlight/sync-protocol/records/doorstep-payment';
import { visitSchema } from '@pilotlight/sync-protocol/records/visit';
import { workReportSchema } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { openCustomerPack } from '@pilotlight/sync-protocol/wire/open-pack';
import type { HeldJob } from '../src/data/jobs.ts';
import { compose } from '../src/features/shared/documents/entries/compose.ts';
import { newEntries } from '../src/features/shared/documents/entries/entries.ts';
import type { Entries } from '../src/features/shared/documents/entries/entries.ts';
import { subjectOf } from '../src/features/shared/documents/entries/subject.ts';

export const TODAY = '2026-07-01';
const appliance = (uid: string, fields: object) =>
  withDefaults(applianceSchema, { uid, location: 'Kitchen', ...fields });
export const BOILER = appliance('boiler', { type: 'Boiler', flueType: 'Room sealed' });
export const HOB = appliance('hob', { type: 'Hob', flueType: 'Flueless' });
export const VISIT = withDefaults(visitSchema, { uid: 'visit', userId: 7, dateStart: TODAY });
export const SERVICE: Partial<WorkReport> = { typeOfWork: 'Service', covers: ['boiler-service'] };
export const SERVICE_AND_CHECK: Partial<WorkReport> = {
  typeOfWork: 'Service',
  covers: ['boiler-service', 'gas-safety'],
};
export const READ = { pressureMbar: '19.5', maximumRate: { coPpm: '40', co2Percent: '9.0' } };

export function jobOf(fields: Partial<WorkReport>, lists: object = {}): HeldJob {
  const report = withDefaults(workReportSchema, { id: 1, uid: 'job', dateWorkCarriedOut: TODAY, ...fields });
  const pack = openCustomerPack({ customer: { id: 1, uid: 'customer', address: '1 Mill Lane' } });
  return { report, pack: { ...pack, workReports: [report], appliances: [BOILER], ...lists } };
}

export const checked = (fields: Partial<ApplianceCheck>, of = BOILER) => ({
  checks: [{ ...newApplianceCheck(of), ...fields }],
});
export const comment = (text: string) => ({
  ...withDefaults(commentSchema, { text, authorId: 7 }),
  workReportUid: 'job',
});

export function payment(fields: object = {}) {
  const taken = { amountPence: 8550, method: 'cash', takenOn: TODAY, reversed: false };
  return {
    uid: 'payment',
    authorId: 7,
    workReportUid: 'job',
    ...taken,
    ...fields,
  } as unknown as DoorstepPayment;
}

export function issued(details: Details, fields: object = {}) {
  const when = { date: TODAY, receivedAt: Date.parse('2026-07-01T12:00Z') };
  return {
    uid: 'issued',
    kind: details.kind,
    details,
    customerId: 1,
    workReportUid: 'job',
    replacedBy: null,
    ...when,
    ...fields,
  } as unknown as IssuedDocument;
}

export function paperwork(job: HeldJob, entered: Partial<Entries> = {}, chosen = 'finish') {
  const entries = { ...newEntries(TODAY, 'Ada'), ...entered };
  const subject = subjectOf(job, chosen, [])!;
  return { job, subject, entries, ...compose({ job, subject, userId: 7, since: TODAY }, entries) };
}

export const kindsOf = (...given: Parameters<typeof paperwork>) =>
  paperwork(...given).documents.map(({ kind }) => kind);
