import { inArray } from 'drizzle-orm';
import { requireAccess } from '../../platform/access.ts';
import { refuseForgotten } from '../../store/forgotten.ts';
import { unquotedSheetKind } from '../../store/quote-records.ts';
import { deleteRow, insertRow } from '../../store/rows.ts';
import { unquotedSheets } from '../../store/tables/quotes.ts';
import type { Write } from '../../store/write.ts';
import { jobSheet, sheetsWithSameWords } from './further-work.ts';

/** Says that a job sheet's further work needs no quote, or takes that back. */
export function markNotNeeded(write: Write, jobSheetId: number, notNeeded: boolean): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  refuseForgotten(db, { customerId: jobSheet(db, jobSheetId).customerId });
  const onSameWords = inArray(unquotedSheets.jobSheetId, sheetsWithSameWords(db, jobSheetId));
  const marks = db.select().from(unquotedSheets).where(onSameWords).all();
  if (!notNeeded)
    for (const { id } of marks) deleteRow(write, unquotedSheetKind, unquotedSheetKind.get(db, id));
  else if (marks.length === 0) insertRow(write, unquotedSheetKind, { jobSheetId });
}
