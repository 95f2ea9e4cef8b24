import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { territoryOf } from '@pilotlight/sync-protocol/paperwork/gas-law';
import type { Territory } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { NOT_YET_SIGNED } from '@pilotlight/sync-protocol/paperwork/prefill';
import { summarise } from '@pilotlight/sync-protocol/paperwork/wording';
import { DOCUMENT_TITLES, documentRecordSchema } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord, IssuedDocument, Signing } from '@pilotlight/sync-protocol/records/document';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import { PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { documentName } from '@pilotlight/sync-protocol/rules/document-number';
import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useDraft } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useToday } from '../../../data/today.ts';
import { useShared } from '../../../data/view.ts';
import { attach, work } from '../../../data/work.ts';

export interface FormProps {
  job: HeldJob;
  /** The document that this one is to void. */
  replacing?: IssuedDocument;
  onClose: () => void;
}

/** What a draft holds. */
export interface FormValue<Kind> extends Signing {
  step: string;
  date: Day;
  /** Why a replacement is needed. */
  reason: string;
  details: Kind;
  /** The uids of the customer's appliances that this document does not cover. */
  leftOff: string[];
  /** Nobody has yet typed over the words that it took from the job, so they follow the job's. */
  followsJob?: boolean;
  /** What the document said when it was last signed. */
  signedWording: string;
}

export interface DocumentForm<Kind> extends FormProps {
  loading: boolean;
  value: FormValue<Kind>;
  warning: string | null;
  territory: Territory;
  set: (change: Partial<FormValue<Kind>>) => void;
  setDetails: (change: Partial<Kind>) => void;
  /** The record as it would be frozen now, with these details. */
  recordWith: (details: Details) => DocumentRecord;
  /** Prints the PDF and queues it with its record. If it throws, the draft is untouched. */
  issue: (record: DocumentRecord) => Promise<Upload>;
  discard: () => Promise<void>;
}

const NO_FIRM = { name: '', address: '', phone: '', email: '', gasSafeNumber: '' };

/** A replacement covers what the record that it voids did. */
function leftOffAtFirst({ job, replacing }: FormProps): string[] {
  if (replacing?.details.kind !== 'gas-safety') return [];
  const covered = new Set(replacing.details.appliances.map(({ uid }) => uid));
  return job.pack.appliances.map(({ uid }) => uid).filter((uid) => !covered.has(uid));
}

/** A reload or Forward can return to a form that has been issued. Starting it afresh would invite a second copy. */
function useCloseIfRevisited(hasNoDraft: boolean, onClose: () => void): void {
  const [revisited] = useState(useNavigationType() === NavigationType.Pop);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (revisited && hasNoDraft) close();
  }, [revisited, hasNoDraft]);
}

/** `about` tells apart the drafts of one kind on one job. Key the component by it and by `replacing`. */
export function useDocumentForm<Kind extends Details>(
  props: FormProps,
  details: Kind,
  about = '',
): DocumentForm<Kind> {
  const { job, replacing } = props;
  const { name } = useMe();
  const today = useToday();
  const settings = useShared('settings');
  const gasSafeCardNumber = useShared('own')?.gasSafeCardNumber ?? '';
  const label = labelOf(job);
  const [initial] = useState<FormValue<Kind>>({
    ...NOT_YET_SIGNED,
    step: 'start',
    date: replacing?.date ?? today,
    reason: '',
    details,
    leftOff: leftOffAtFirst(props),
    followsJob: !replacing,
    signedWording: '',
  });
  const draft = useDraft({
    key: `${details.kind} ${job.report.uid} ${replacing?.uid ?? about}`,
    title: DOCUMENT_TITLES[details.kind],
    label,
    initial,
    describe: (value) => ({ text: summarise(value.details) }),
  });
  const value = draft.value ?? initial;
  const firm = settings?.firm ?? NO_FIRM;
  const holidayRegion = settings?.firm.holidayRegion;
  useCloseIfRevisited(draft.value === initial, props.onClose);

  return {
    ...props,
    loading: draft.value === undefined,
    value,
    warning: draft.warning,
    territory: territoryOf(holidayRegion, [firm.address, value.details.address]),
    discard: draft.discard,
    set: (change) => draft.change((was) => ({ ...was, ...change })),
    setDetails: (change) => draft.change((was) => ({ ...was, details: { ...was.details, ...change } })),
    recordWith: (current) => ({
      ...value,
      details: current,
      jobNumber: job.report.id,
      firm,
      engineer: { name, gasSafeCardNumber },
      customerName: fullName(job.pack.customer),
      replaces: replacing ? { uid: replacing.uid, reason: value.reason } : null,
    }),
    async issue(typed) {
      // Parsed first, so that the PDF says exactly what the server is sent.
      const { data: record, error } = documentRecordSchema.safeParse(typed);
      if (error) throw new Error(`Not issued. An answer cannot be kept: ${error.issues[0]?.message}.`);
      const uid = crypto.randomUUID();
      const { printDocument } = await import('./print.ts');
      const bytes = await printDocument({
        uid,
        record,
        logo: settings?.logo ?? null,
        images: job.pack.images,
        holidayRegion,
      });
      const pdf = await attach(bytes, PDF_TYPE);
      const args = { uid, workReportUid: job.report.uid, customerUid: job.pack.customer.uid, record };
      await draft.save([work({ definition: issueDocumentOperation, label, args, attachment: pdf })], [pdf]);
      return { ...pdf, path: '', fileName: `${documentName(details.kind, uid)}.pdf` };
    },
  };
}
