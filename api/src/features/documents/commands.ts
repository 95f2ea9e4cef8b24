import { missingItems } from '@pilotlight/sync-protocol/paperwork/missing-items';
import type { DocumentRecord, IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import { PDF_TYPE } from '@pilotlight/sync-protocol/records/upload';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { documentName, documentNumber } from '@pilotlight/sync-protocol/rules/document-number';
import { versionsOf } from '@pilotlight/sync-protocol/rules/voids';
import { Problem } from '../../platform/problem.ts';
import { customerKind, documentKind } from '../../store/records.ts';
import { insertRow, updateRow } from '../../store/rows.ts';
import { keepUpload } from '../../store/uploads.ts';
import type { Write } from '../../store/write.ts';
import { noteUncountedRecords } from '../due/uncounted-records.ts';
import { keepingDeadlines } from './deadline.ts';
import { placeDocument } from './placing.ts';
import type { Placing } from './placing.ts';
import { customersOfDocument, documentsOfCustomers, documentsWithIds, issuedDocument } from './queries.ts';
import { compareWithSender } from './sender.ts';
import { settleVersions, touchHolders } from './voiding.ts';

interface NewDocument {
  uid: string;
  workReportUid: string;
  customerUid: string;
  record: DocumentRecord;
  pdf: Upload;
}

/** The versions of this document that the server has already: what it replaces, and any other replacement of that. */
function earlierVersions({ db }: Write, { uid, record }: NewDocument, placing: Placing): IssuedDocument[] {
  const { kind } = record.details;
  const replacesUid = record.replaces?.uid ?? null;
  if (replacesUid === uid) throw new Problem('invalid', 'A document cannot replace itself.');
  const voided = documentKind.findByUid(db, replacesUid ?? '');
  const holders = voided ? customersOfDocument(db, voided.path) : [placing.customerId];
  if (voided && (voided.kind !== kind || !holders.includes(placing.customerId)))
    throw new Problem('invalid', "A document can replace only one of the same customer's, of the same kind.");

  const held = [...new Map(documentsOfCustomers(db, holders).map((each) => [each.uid, each])).values()];
  const arriving = { uid, kind, replacesUid, replacedBy: null };
  const versions = versionsOf([...held, arriving], arriving);
  return held.filter((each) => versions.includes(each));
}

/** A call-out can be logged with no address, and a gas record then has to ask for it. */
function fillMissingAddress(write: Write, customerId: number, { details }: DocumentRecord): void {
  const customer = customerKind.get(write.db, customerId);
  if (!customer.address && !customer.postcode && !customer.forgottenOn)
    updateRow(write, customerKind, customer, { address: details.address });
}

export function checkPdf({ mediaType }: Upload): void {
  if (mediaType !== PDF_TYPE) throw new Problem('wrong-type', 'A document must come with its PDF.');
}

/** Once issued, a document is never changed. It can be voided, and is deleted only after its customer is forgotten. */
export function issueDocument(write: Write, document: NewDocument): void {
  const { uid, record, pdf } = document;
  const { kind } = record.details;
  const placing = placeDocument(write, document);
  const missing = missingItems(record).map(({ item }) => item);
  if (missing.length > 0)
    throw new Problem('invalid', `This cannot be issued without: ${missing.join('; ')}.`);
  const earlier = earlierVersions(write, document, placing);
  const customerIds = kind === 'gas-safety' ? [placing, ...earlier].map(({ customerId }) => customerId) : [];

  fillMissingAddress(write, placing.customerId, record);
  keepUpload(write, { ...pdf, fileName: `${documentName(kind, uid)}.pdf` });
  keepingDeadlines(write, customerIds, () => {
    const { id } = insertRow(write, documentKind, {
      ...placing,
      uid,
      kind,
      number: documentNumber(kind, uid),
      date: record.date,
      authorId: write.actor.id,
      replacesUid: record.replaces?.uid,
      path: pdf.path,
      receivedAt: write.now,
      record,
    });
    const issued = issuedDocument(write.db, id);
    for (const version of [issued, ...earlier]) touchHolders(write, version);
    settleVersions(write, issued, earlier);
    compareWithSender(write, issued, record.engineer);
    noteUncountedRecords(write, documentsWithIds(write.db, [id, ...earlier.map((each) => each.id)]));
  });
}
