import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { eq } from 'drizzle-orm';
import { found } from '../../platform/problem.ts';
import { firmKind, workReportKind } from '../../store/records.ts';
import { customerFiles, images } from '../../store/tables/files.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import { findUpload } from '../../store/uploads.ts';
import type { Reader } from '../../store/write.ts';
import { customersOfDocument, isKeptPdf } from '../documents/queries.ts';
import { mayReadCustomer, requireReadableCustomer } from '../permissions.ts';

function customerHolding(reader: Reader, path: string): number | undefined {
  const { db } = reader;
  const image = db.select().from(images).where(eq(images.path, path)).get();
  if (image) return workReportKind.get(db, image.workReportId).customerId;
  if (isKeptPdf(db, path)) return undefined;
  const file = db.select().from(customerFiles).where(eq(customerFiles.path, path)).get();
  return file?.customerId ?? customersOfDocument(db, path).find((id) => mayReadCustomer(reader, id));
}

/** Bytes may be read by whoever may read the customer that they belong to. All staff may read the logo. */
export function readableUpload(reader: Reader, path: string): Upload {
  const { db } = reader;
  if (path !== firmKind.get(db, FIRM_ID).logoPath)
    requireReadableCustomer(reader, customerHolding(reader, path));
  return found(findUpload(db, path), 'That file');
}
