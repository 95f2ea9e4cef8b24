import { ISSUE_DOCUMENT_VERSIONS } from '@pilotlight/sync-protocol/operations/documents';
import { jobReference } from '@pilotlight/sync-protocol/rules/job-reference';
import {
  commissioningRecord,
  gasSafetyRecord,
  jobSheetRecord,
  serviceRecord,
  warningNoticeRecord,
} from '../../../api/test/documents.ts';
import { aJob, placed } from './on-a-job.ts';
import { play } from './play.ts';
import type { Play } from './play.ts';

export const isDocument = ({ definition }: Play): boolean => definition.name === 'issue-document';

export const FIRST_RECORDS = {
  'job-sheet': jobSheetRecord,
  'gas-safety': gasSafetyRecord,
  'warning-notice': warningNoticeRecord,
};
const RECORDS = {
  ...FIRST_RECORDS,
  'service-record': serviceRecord,
  'commissioning-record': commissioningRecord,
};

export const DOCUMENT_PLAYS: Play[] = ISSUE_DOCUMENT_VERSIONS.map((definition) =>
  play({
    definition,
    invent(scene) {
      const { dice, today, words, choose } = scene;
      const job = aJob(scene);
      // Version 1 prints a number, and knows only the first kinds.
      if (!job || (definition.version === 1 && job.id === 0)) return undefined;
      const records = definition.version === 1 ? FIRST_RECORDS : RECORDS;
      const { customer, documents } = job.pack;
      const voided = dice.chance(0.5)
        ? choose(documents.filter((each) => each.customerId === customer.id && each.kind in records))
        : undefined;
      const record = {
        ...(voided ? RECORDS[voided.kind] : dice.pick(Object.values(records)))(),
        date: today,
        jobNumber: job.id,
        jobReference: job.id === 0 ? jobReference(job.uid) : undefined,
        replaces: voided ? { uid: voided.uid, reason: words } : null,
      };
      return { uid: crypto.randomUUID(), workReportUid: job.uid, customerUid: customer.uid, record };
    },
    attachment: {
      mediaType: 'application/pdf',
      bytes: (words) => Buffer.from(`%PDF-1.7\n% ${words}\n%%EOF\n`),
    },
    effects(args, facts) {
      const { work_report_id = null, author_id } = placed(args, facts);
      const customer_id = facts.idOf('customers', args.customerUid);
      const values = {
        work_report_id,
        author_id,
        customer_id,
        replaces_uid: args.record.replaces?.uid ?? null,
      };
      return [{ table: 'documents', uid: args.uid, isNew: true, values }];
    },
    needs: ({ record }) => (record.replaces ? [record.replaces.uid] : []),
    // One for a job that has been deleted or moved is kept on the customer whom it names.
    applies({ workReportUid, customerUid, record }, facts) {
      const customerId = facts.idOf('customers', customerUid);
      const job = facts.rows.byUid('work_reports', workReportUid);
      const voided = facts.rows.byUid('documents', record.replaces?.uid ?? '');
      if (!customerId || (voided && voided.customer_id !== customerId)) return false;
      if (job?.customer_id === customerId) return facts.mayWorkOn(job.id);
      const jobId = facts.jobIdOf(workReportUid);
      return !facts.restored && jobId !== undefined && facts.wasOn(jobId);
    },
  }),
);
