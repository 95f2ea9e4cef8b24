import { mustBeReported } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { deadlineCountedFrom } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import {
  asRecorded,
  checksFor,
  described,
  newGasSafety,
  newJobSheet,
  newWarningNotice,
} from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Finding } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { DocumentKind } from '@pilotlight/sync-protocol/records/document';
import { isApplianceRecord } from '@pilotlight/sync-protocol/records/document-details';
import type {
  ApplianceCheck,
  ApplianceRecord,
  Details,
  GasSafety,
  JobSheet,
  WarningNotice,
} from '@pilotlight/sync-protocol/records/document-details';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { isGasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import { pick } from 'es-toolkit';
import { receivedOn } from '../../../../data/doorstep-payments.ts';
import { onJob } from '../../../../data/jobs.ts';
import type { HeldJob } from '../../../../data/jobs.ts';
import { hasWarningNotice, keyOf, validOn } from '../job-paperwork.ts';
import { appliancesToRecord, CHOOSABLE_KINDS, kindsCalledFor } from './called-for.ts';
import { NO_EXTRAS, PARTIES, SERVICE_EXTRAS, SHARED_FINDINGS } from './entries.ts';
import type { Entries } from './entries.ts';
import { readingsOfVisit } from './readings.ts';
import type { Subject } from './subject.ts';

export interface Occasion {
  job: HeldJob;
  subject: Subject;
  userId: number;
  /** The visit's first day. */
  since: Day;
}

export interface Notice {
  key: string;
  details: WarningNotice;
  /** The engineer can leave one out. The job then goes on saying that it has none. */
  isIncluded: boolean;
}

/** A visit's documents as they would be issued now, and what they were made from. */
export interface Paperwork {
  kinds: DocumentKind[];
  /** One for each of the customer's appliances, whether or not a document covers it. */
  checks: ApplianceCheck[];
  /** These two are here whether or not they are to be issued. */
  jobSheet: JobSheet;
  gasSafety: GasSafety;
  /** The gas safety record's appliances, or none while it is unticked. */
  onGasRecord: ApplianceCheck[];
  applianceRecords: ApplianceRecord[];
  notices: Notice[];
  documents: Details[];
}

/** The engineer's own comments, less any that a customer has already signed for. */
export function unsignedComments({ job, userId }: Pick<Occasion, 'job' | 'userId'>): { text: string }[] {
  const signed = validOn(job).flatMap(({ details }) =>
    details.kind === 'job-sheet' ? details.workDone : [],
  );
  return onJob(job, job.pack.comments).filter(
    ({ authorId, text }) => authorId === userId && !signed.some((workDone) => workDone.includes(text)),
  );
}

function kindsOf({ job, subject, since }: Occasion, { chosen }: Entries): DocumentKind[] {
  if (subject.isAlone && subject.kind) return [subject.kind];
  const calledFor = subject.kind ? [] : kindsCalledFor(job, since);
  return CHOOSABLE_KINDS.filter(
    (kind) => kind === subject.kind || (chosen[kind] ?? calledFor.includes(kind)),
  );
}

function jobSheetOf(occasion: Occasion, entries: Entries): JobSheet {
  const { job } = occasion;
  const fresh = newJobSheet(job.pack, job.report, unsignedComments(occasion));
  const images = onJob(job, job.pack.images);
  const payments = receivedOn(job).map((each) => pick(each, ['uid', 'amountPence', 'method', 'takenOn']));
  return {
    ...fresh,
    address: entries.property.address ?? fresh.address,
    workDone: entries.workDone ?? fresh.workDone,
    furtherWork: entries.furtherWork,
    parts: onJob(job, job.pack.partUses).map((use) => pick(use, ['part', 'partNumber', 'quantity'])),
    photos: entries.photos.filter((photo) => images.some(({ uid }) => uid === photo.uid)),
    ...(payments.length > 0 && { payments }),
  };
}

function checksOf({ job }: Occasion, { checks: begun, date }: Entries): ApplianceCheck[] {
  return checksFor(job.pack, begun).map((check) =>
    begun.some(({ uid }) => uid === check.uid)
      ? check
      : { ...check, ...readingsOfVisit(job, check.uid, date) },
  );
}

function applianceRecordsOf(
  { job, subject }: Occasion,
  entries: Entries,
  { kinds, checks, jobSheet }: Pick<Paperwork, 'kinds' | 'checks' | 'jobSheet'>,
): ApplianceRecord[] {
  const voided = subject.replacing?.details;
  return kinds
    .filter((kind) => kind === 'service-record' || kind === 'commissioning-record')
    .flatMap((kind) => {
      const appliances =
        voided && isApplianceRecord(voided) ? [voided.appliance] : appliancesToRecord(job, kind);
      return checks
        .filter((check) => appliances.some(({ uid }) => uid === check.uid))
        .map((check): ApplianceRecord => {
          const extras = { ...NO_EXTRAS, ...entries.extras[check.uid] };
          const tested = {
            ...pick(check, SHARED_FINDINGS),
            ...pick(jobSheet, ['address', 'parts']),
            appliance: { ...described(check), uid: check.uid },
          };
          if (kind === 'service-record') return { kind, ...tested, ...pick(extras, SERVICE_EXTRAS) };
          return {
            kind,
            ...tested,
            ...extras,
            ...(extras.isCombi !== 'yes' && { coldInletC: '', litresPerMinute: '' }),
          };
        });
    });
}

function gasSafetyOf(
  { job, subject }: Occasion,
  entries: Entries,
  { checks, applianceRecords }: Pick<Paperwork, 'checks' | 'applianceRecords'>,
): GasSafety {
  const appliances = checks
    .filter(({ uid }) => !entries.leftOff.includes(uid))
    .map((check): ApplianceCheck => {
      const own = applianceRecords.filter(({ appliance }) => appliance.uid === check.uid);
      if (own.length === 0) return asRecorded(check);
      // Its other record says as much, so neither is asked.
      return {
        ...check,
        inspected: 'yes',
        serviced: own.some(({ kind }) => kind === 'service-record') ? 'yes' : 'no',
      };
    });
  const replacing = subject.replacing && isGasRecord(subject.replacing) ? subject.replacing : undefined;
  const deadline = deadlineCountedFrom(job.pack, { date: entries.date, appliances, replacing });
  return { ...newGasSafety(job.pack, job.report), ...entries.property, deadline, appliances };
}

function noticesOf(
  { job, subject }: Occasion,
  entries: Entries,
  made: Omit<Paperwork, 'notices' | 'documents'>,
): Notice[] {
  const { checks, gasSafety, applianceRecords } = made;
  const noticeOf = (key: string, finding?: Finding): Notice => {
    const details = {
      ...newWarningNotice(job.pack, job.report, finding),
      ...pick(gasSafety, PARTIES),
      ...entries.notices[key],
    };
    const isIncluded = entries.chosen[key] ?? true;
    return {
      key,
      details: mustBeReported(details) ? details : { ...details, emergencyReference: '' },
      isIncluded,
    };
  };
  if (subject.notice) return [noticeOf(subject.notice.key, subject.notice.finding)];

  // A danger outlasts the unticking of the record that found it.
  const unsafe = checks.filter(({ uid, safeToUse, inspected }) => {
    const isAsked = inspected !== 'no' || applianceRecords.some(({ appliance }) => appliance.uid === uid);
    return safeToUse === 'no' && isAsked;
  });
  return [...unsafe, ...(gasSafety.tightness === 'fail' ? [null] : [])]
    .filter((check) => !hasWarningNotice(job, check?.uid ?? null))
    .map((check) => noticeOf(keyOf({ check }), { details: gasSafety, check }));
}

export function compose(occasion: Occasion, entries: Entries): Paperwork {
  const kinds = kindsOf(occasion, entries);
  const checks = checksOf(occasion, entries);
  const jobSheet = jobSheetOf(occasion, entries);
  const applianceRecords = applianceRecordsOf(occasion, entries, { kinds, checks, jobSheet });
  const gasSafety = gasSafetyOf(occasion, entries, { checks, applianceRecords });
  const onGasRecord = kinds.includes('gas-safety') ? gasSafety.appliances : [];
  const made = { kinds, checks, jobSheet, gasSafety, onGasRecord, applianceRecords };
  const notices = noticesOf(occasion, entries, made);
  const documents = [
    ...notices.filter(({ isIncluded }) => isIncluded).map(({ details }) => details),
    ...[jobSheet, gasSafety].filter(({ kind }) => kinds.includes(kind)),
    ...applianceRecords,
  ];
  return { ...made, notices, documents };
}
