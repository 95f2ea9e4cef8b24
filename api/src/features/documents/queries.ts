import { pdfName } from '@pilotlight/sync-protocol/paperwork/wording';
import type { IssuedDocument } from '@pilotlight/sync-protocol/records/document';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { hasDocument } from '@pilotlight/sync-protocol/rules/deletion';
import { WITHDRAWN } from '@pilotlight/sync-protocol/rules/voids';
import { and, eq, getTableColumns, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { found, Problem } from '../../platform/problem.ts';
import { prepared } from '../../store/database.ts';
import type { Db } from '../../store/database.ts';
import { isForgotten, notForgotten } from '../../store/forgotten.ts';
import { inJsonList } from '../../store/lists.ts';
import { survivingUid } from '../../store/merges.ts';
import { documents, documentVoids } from '../../store/tables/documents.ts';
import { uploads } from '../../store/tables/uploads.ts';
import { workReports } from '../../store/tables/work-reports.ts';

/** A document stays as it was signed, so one that names an appliance since merged is read as naming the survivor. */
function followingMerges(db: Db, details: IssuedDocument['details']): IssuedDocument['details'] {
  if (details.kind === 'job-sheet') return details;
  for (const appliance of details.kind === 'gas-safety' ? details.appliances : [details.appliance])
    appliance.uid &&= survivingUid(db, appliance.uid);
  return details;
}

function selectIssued(db: Db) {
  const { record, ...listed } = getTableColumns(documents);
  return db
    .select({
      ...getTableColumns(uploads),
      ...listed,
      details: sql`${record} -> 'details'`.mapWith((json: string) => followingMerges(db, JSON.parse(json))),
      replacedBy: sql<string | null>`case
        when ${documentVoids.documentId} is not null then coalesce(${documentVoids.replacedBy}, ${WITHDRAWN})
        else (select later.number from documents later
          where later.replaces_uid = ${documents.uid} and later.kind = ${documents.kind} order by later.id)
      end`,
      voidReason: sql<string>`coalesce(${documentVoids.reason}, '')`,
      jobCustomerId: workReports.customerId,
    })
    .from(documents)
    .innerJoin(uploads, eq(uploads.path, documents.path))
    .leftJoin(documentVoids, eq(documentVoids.documentId, documents.id))
    .leftJoin(workReports, eq(workReports.id, documents.workReportId));
}

function heldByCustomers(db: Db): SQL | undefined {
  const theirJobs = db
    .select({ id: workReports.id })
    .from(workReports)
    .where(inJsonList(workReports.customerId, 'ids'));
  return or(inJsonList(documents.customerId, 'ids'), inArray(documents.workReportId, theirJobs));
}

const selectDocuments = prepared((db) => selectIssued(db).where(heldByCustomers(db)).prepare());

const selectOutline = prepared((db) =>
  db
    .select({ id: documents.id, kind: documents.kind, workReportId: documents.workReportId })
    .from(documents)
    .where(and(heldByCustomers(db), notForgotten(documents.customerId)))
    .prepare(),
);

const selectWithIds = prepared((db) => selectIssued(db).where(inJsonList(documents.id, 'ids')).prepare());

const selectOnJob = prepared((db) =>
  selectIssued(db)
    .where(eq(documents.workReportId, sql.placeholder('id')))
    .prepare(),
);

const selectByPath = prepared((db) =>
  selectIssued(db)
    .where(eq(documents.path, sql.placeholder('path')))
    .prepare(),
);

export function issuedDocument(db: Db, id: number): IssuedDocument {
  return found(selectIssued(db).where(eq(documents.id, id)).get(), `Document ${id}`);
}

export function documentWithPdf(db: Db, path: string): IssuedDocument {
  return found(selectByPath(db).get({ path }), 'The document');
}

/** Any upload, under the name that its copy should have: a void document's says so. */
export function namedForCopying<Given extends Upload>(db: Db, upload: Given): Given {
  const document = selectByPath(db).get({ path: upload.path });
  return document ? { ...upload, fileName: pdfName(document) } : upload;
}

/**
 * Each customer's documents, in order of arrival. A document stays with the customer whom it names,
 * and if its job is moved it shows under the job's new customer too.
 */
export function documentsOfCustomers(db: Db, customerIds: number[]): (IssuedDocument & { heldBy: number })[] {
  const asked = new Set(customerIds);
  const rows = selectDocuments(db).all({ ids: JSON.stringify(customerIds) });
  return rows
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ jobCustomerId, ...document }) =>
      [...new Set([document.customerId, jobCustomerId ?? 0])].flatMap((heldBy) =>
        asked.has(heldBy) ? { ...document, heldBy } : [],
      ),
    );
}

/** A forgotten customer's are kept for the office alone, and go to no device. */
export function documentsForDevices(db: Db, customerIds: number[]): (IssuedDocument & { heldBy: number })[] {
  return documentsOfCustomers(db, customerIds).filter(({ customerId }) => !isForgotten(db, { customerId }));
}

/** Whether this is the PDF of a forgotten customer's document. */
export function isKeptPdf(db: Db, path: string): boolean {
  return isForgotten(db, { customerId: customersOfDocument(db, path)[0] });
}

/** Which documents a device is sent under a customer, without reading them. */
export function documentOutline(
  db: Db,
  customerId: number,
): Pick<IssuedDocument, 'id' | 'kind' | 'workReportId'>[] {
  return selectOutline(db).all({ ids: JSON.stringify([customerId]) });
}

export function documentsWithIds(db: Db, ids: number[]): IssuedDocument[] {
  return selectWithIds(db).all({ ids: JSON.stringify(ids) });
}

export function documentsOnJob(db: Db, id: number): IssuedDocument[] {
  return selectOnJob(db).all({ id });
}

/** The customers under whom the document with this PDF shows. */
export function customersOfDocument(db: Db, path: string): number[] {
  const row = db
    .select({ named: documents.customerId, ofJob: workReports.customerId })
    .from(documents)
    .leftJoin(workReports, eq(workReports.id, documents.workReportId))
    .where(eq(documents.path, path))
    .get();
  return row ? [row.named, row.ofJob ?? row.named] : [];
}

/** Refuses the deletion of a job or a customer that has a document. */
export function requireNoDocument(db: Db, of: 'customerId' | 'workReportId', id: number): void {
  const issued = db.select({ number: documents.number }).from(documents).where(eq(documents[of], id)).get();
  if (!issued) return;
  const holder = of === 'customerId' ? 'Customer' : 'Work report';
  throw new Problem('in-use', hasDocument(holder, issued));
}
