import * as z from 'zod';
import { summarise } from '../paperwork/wording.ts';
import type { DocumentRecord } from '../records/document.ts';
import { uid } from '../records/fields.ts';
import { signedRecordV1 } from '../records/signed-v1.ts';
import type { Day } from '../rules/days.ts';
import { documentName, documentNumber } from '../rules/document-number.ts';
import { nextGasCheckDue } from '../rules/due.ts';
import { defineOperation } from './definition.ts';
import { addRow, changeRow, findByUid } from './overlay.ts';

/** A customer's gas check deadline once a document has been issued. It never moves back. */
export function deadlineAfter(
  current: Day | null,
  { details, date }: Pick<DocumentRecord, 'details' | 'date'>,
): Day | null {
  if (details.kind !== 'gas-safety') return current;
  const next = nextGasCheckDue({ deadline: details.deadline, checkedOn: date });
  return current && current > next ? current : next;
}

/** Its bytes are the PDF. No operation changes or deletes a document. */
export const issueDocumentOperation = defineOperation({
  name: 'issue-document',
  version: 1,
  args: z.object({ uid, workReportUid: uid, customerUid: uid, record: signedRecordV1 }),
  records: (args) => (args.record.replaces ? [args.uid, args.record.replaces.uid] : [args.uid]),
  describe: (args) => ({
    title: documentName(args.record.details.kind, args.uid),
    text: summarise(args.record.details),
  }),
  overlay: {
    customer(pack, { record, ...args }, { authorId, savedAt, attachment }) {
      const job = findByUid(pack.workReports, args.workReportUid);
      const named = pack.customer.uid === args.customerUid;
      if (!(job || named) || !attachment || findByUid(pack.documents, args.uid)) return pack;

      const { details, date, replaces } = record;
      const { kind } = details;
      const number = documentNumber(kind, args.uid);
      const file = { ...attachment, fileName: `${documentName(kind, args.uid)}.pdf` };
      const held = {
        customerUid: pack.customer.uid,
        workReportId: job?.id ?? null,
        workReportUid: job?.uid ?? null,
      };
      const issued = { uid: args.uid, kind, number, date, details, authorId, receivedAt: savedAt };
      const voided = changeRow(pack, 'documents', { uid: replaces?.uid ?? '', replacedBy: number });
      const gasCheckDue = deadlineAfter(pack.customer.gasCheckDue, record);
      return {
        ...addRow(voided, 'documents', { ...file, ...held, ...issued }),
        customer: named ? { ...pack.customer, gasCheckDue } : pack.customer,
      };
    },
  },
});
