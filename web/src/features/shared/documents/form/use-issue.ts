import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { documentRecordSchema, UNSIGNED } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord, Signing } from '@pilotlight/sync-protocol/records/document';
import type { Details } from '@pilotlight/sync-protocol/records/document-details';
import { PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { documentName } from '@pilotlight/sync-protocol/rules/document-number';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import { labelOf } from '../../../../data/jobs.ts';
import { useMe } from '../../../../data/session.ts';
import { useShared } from '../../../../data/view.ts';
import { attach, work } from '../../../../data/work.ts';
import type { Work } from '../../../../data/work.ts';
import { applianceWork } from '../entries/other-work.ts';
import type { Form } from './use-form.ts';

export interface Issuing {
  /** Each document as it would be frozen now. */
  records: DocumentRecord[];
  /** Prints one unsigned and marked as a draft. Nothing is kept. */
  preview: (record: DocumentRecord) => Promise<ArrayBuffer>;
  /** Prints the PDFs, and queues them with `after` in one transaction. If it throws, the draft is untouched. */
  issue: (after: Work[]) => Promise<Upload[]>;
}

const NO_FIRM = { name: '', address: '', phone: '', email: '', gasSafeNumber: '' };

/** Parsed before it is printed, so that the PDF says exactly what the server is sent. */
function frozen(typed: DocumentRecord): DocumentRecord {
  const { data, error } = documentRecordSchema.safeParse(typed);
  if (error) throw new Error(`Not issued. An answer cannot be kept: ${error.issues[0]?.message}.`);
  return data;
}

export function useIssuing(form: Form, signing: Signing): Issuing {
  const {
    job,
    entries,
    subject: { replacing },
  } = form;
  const { report, pack } = job;
  const { name } = useMe();
  const settings = useShared('settings');
  const gasSafeCardNumber = useShared('own')?.gasSafeCardNumber ?? '';

  const recordOf = (details: Details): DocumentRecord => ({
    ...signing,
    details,
    date: entries.date,
    jobNumber: report.id,
    ...(report.id === 0 && { jobReference: jobReference(report.uid) }),
    firm: settings?.firm ?? NO_FIRM,
    engineer: { name, gasSafeCardNumber },
    customerName: fullName(pack.customer),
    replaces: replacing?.kind === details.kind ? { uid: replacing.uid, reason: entries.reason } : null,
  });
  const print = async (uid: string | null, record: DocumentRecord): Promise<ArrayBuffer> => {
    const { printDocument } = await import('./print.ts');
    const logo = settings?.logo ?? null;
    return printDocument({
      uid,
      record,
      logo,
      images: pack.images,
      holidayRegion: settings?.firm.holidayRegion,
    });
  };
  const records = form.documents.map(recordOf);

  return {
    records,
    preview: (record) => print(null, { ...record, engineerSignature: UNSIGNED, customerSignature: UNSIGNED }),
    async issue(after) {
      const printed = [];
      // One at a time, because a phone has little memory.
      for (const record of records.map(frozen)) {
        const uid = crypto.randomUUID();
        const pdf = await attach(await print(uid, record), PDF_TYPE);
        const args = { uid, workReportUid: report.uid, customerUid: pack.customer.uid, record };
        const queued = work({
          definition: issueDocumentOperation,
          label: labelOf(job),
          args,
          attachment: pdf,
        });
        printed.push({
          queued,
          pdf: { ...pdf, path: '', fileName: `${documentName(record.details.kind, uid)}.pdf` },
        });
      }
      const pdfs = printed.map(({ pdf }) => pdf);
      await form.save(
        [...applianceWork(job, entries.checks), ...printed.map(({ queued }) => queued), ...after],
        pdfs,
      );
      return pdfs;
    },
  };
}
