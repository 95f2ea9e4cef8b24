import { requireAccess } from '../../platform/access.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { unquotedSheetKind } from '../../store/quote-records.ts';
import { deleteRow, insertRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { jobSheet, notNeededMarks } from './further-work.ts';

/** Says that a job sheet's further work needs no quote, or takes that back. */
export function markNotNeeded(write: Write, jobSheetId: number, notNeeded: boolean): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  refuseForgotten(db, { customerId: jobSheet(db, jobSheetId).customerId });
  const marks = notNeededMarks(db, jobSheetId);
  if (!notNeeded) for (const id of marks) deleteRow(write, unquotedSheetKind, unquotedSheetKind.get(db, id));
  else if (marks.length === 0) insertRow(write, unquotedSheetKind, { jobSheetId });
}
