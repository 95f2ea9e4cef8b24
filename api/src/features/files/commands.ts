import type { CustomerFile, JobImage, Upload } from '@pilotlight/sync-protocol/records/upload';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import type { RecordKind, RecordTable, RowOf } from '../../store/kinds.ts';
import { customerFileKind, customerKind, imageKind } from '../../store/records.ts';
import { deleteRow, insertRow } from '../../store/rows.ts';
import { deleteUpload, findUpload, keepUpload } from '../../store/uploads.ts';
import type { Write } from '../../store/write.ts';
import { workableJob } from '../permissions.ts';

interface Described {
  upload: Upload;
  description?: string;
}

/** History keeps the file's name, which goes with its upload. */
function deleteWithBytes<Table extends RecordTable>(
  write: Write,
  kind: RecordKind<Table>,
  row: RowOf<Table> & { path: string },
): void {
  deleteRow(write, kind, { ...row, fileName: findUpload(write.db, row.path)?.fileName });
  deleteUpload(write, row.path);
}

/** The upload must have passed `checkImage`, which cannot run inside a transaction. */
export function addImage(
  write: Write,
  { upload, ...fields }: Described & { workReportId: number; uid?: string },
): JobImage {
  workableJob(write, fields.workReportId);
  keepUpload(write, upload);
  const added = { path: upload.path, authorId: write.actor.id || null, addedAt: write.doneAt };
  return { ...upload, ...insertRow(write, imageKind, { ...fields, ...added }) };
}

export function deleteImage(write: Write, id: number): void {
  if (!isAdmin(write.actor) && imageKind.find(write.db, id)?.authorId !== write.actor.id) {
    throw new Problem('forbidden', 'You can delete only the images that you added.');
  }
  const image = imageKind.get(write.db, id);
  workableJob(write, image.workReportId);
  deleteWithBytes(write, imageKind, image);
}

export function addCustomerFile(
  write: Write,
  { upload, ...fields }: Described & { customerId: number },
): CustomerFile {
  requireAccess(write.actor, 'admin');
  customerKind.get(write.db, fields.customerId);
  keepUpload(write, upload);
  return {
    ...upload,
    ...insertRow(write, customerFileKind, { ...fields, path: upload.path, addedAt: write.now }),
  };
}

export function deleteCustomerFile(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const file = customerFileKind.get(write.db, id);
  deleteWithBytes(write, customerFileKind, file);
}
