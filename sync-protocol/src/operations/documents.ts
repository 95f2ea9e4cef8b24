import * as z from 'zod';
import { summarise } from '../paperwork/wording.ts';
import { uid } from '../records/fields.ts';
import { signedRecordV1 } from '../records/signed-v1.ts';
import { signedRecordV2 } from '../records/signed-v2.ts';
import { documentName, documentNumber } from '../rules/document-number.ts';
import { replayDeadline, unnotedDeadline } from '../rules/gas-deadline-replay.ts';
import { rivalVersions } from '../rules/voids.ts';
import type { CustomerPack } from '../wire/packs.ts';
import { defineOperation } from './definition.ts';
import { addRow, findByUid } from './overlay.ts';

type Documents = CustomerPack['documents'];

/** Marks whatever the last of them voids, as the server will. */
function withVoids(documents: Documents): Documents {
  const marked = documents.map((each) => ({
    ...each,
    replacedBy:
      each.replacedBy ??
      documents.find(({ kind, replacesUid }) => replacesUid === each.uid && kind === each.kind)?.number ??
      null,
  }));
  for (const newest of marked.slice(-1)) {
    const { winner = newest, losers } = rivalVersions(marked, newest);
    for (const loser of losers) loser.replacedBy = winner.number;
  }
  return marked;
}

/** The pack with the deadline that follows once the customer's documents are these. */
function withDeadlineFrom(pack: CustomerPack, documents: Documents): CustomerPack {
  const { customer } = pack;
  const typed = unnotedDeadline(pack, customer.gasCheckDue);
  const officeDeadlines = typed
    ? [...pack.officeDeadlines, { ...typed, id: 0, uid: '', version: 0, customerId: customer.id }]
    : pack.officeDeadlines;
  const gasCheckDue = replayDeadline({ customer, documents, officeDeadlines }).due;
  return { ...pack, officeDeadlines, customer: { ...customer, gasCheckDue } };
}

const placed = { uid, workReportUid: uid, customerUid: uid };

/** Its bytes are the PDF. No operation changes or deletes a document. */
export const issueDocumentOperation = defineOperation({
  name: 'issue-document',
  version: 2,
  args: z.object({ ...placed, record: signedRecordV2 }),
  records: (args) => (args.record.replaces ? [args.uid, args.record.replaces.uid] : [args.uid]),
  describe: (args) => ({
    title: documentName(args.record.details.kind, args.uid),
    text: summarise(args.record.details),
  }),
  overlay: {
    customer(pack, { record, ...args }, { authorId, savedAt, attachment }) {
      const job = findByUid(pack.workReports, args.workReportUid);
      const named = pack.customer.uid === args.customerUid;
      // Where its job has been moved, the document that it voids is in the first customer's pack too.
      const voidsOne = findByUid(pack.documents, record.replaces?.uid)?.replacedBy === null;
      if (!(job || named || voidsOne) || !attachment || findByUid(pack.documents, args.uid)) return pack;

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
      const row = { ...file, ...held, ...issued, replacesUid: replaces?.uid ?? null };
      const all = withVoids(addRow(pack, 'documents', row).documents);
      const earlier = all.slice(0, -1);
      const dated = kind === 'gas-safety' ? withDeadlineFrom(pack, named ? all : earlier) : pack;
      return { ...dated, documents: job || named ? all : earlier };
    },
  },
});

const issueDocumentV1: typeof issueDocumentOperation = {
  ...issueDocumentOperation,
  version: 1,
  args: z.object({ ...placed, record: signedRecordV1 }),
};

export const ISSUE_DOCUMENT_VERSIONS = [issueDocumentV1, issueDocumentOperation];
