import type { Db } from '../../store/database.ts';
import { commentKind, documentKind, visitKind } from '../../store/records.ts';
import { documentsOnJob } from '../documents/queries.ts';

/** The work done, from each job sheet that stands. With no sheet, the last comment of an engineer who went. */
export function engineersWords(db: Db, workReportId: number): string {
  const sheets = documentsOnJob(db, workReportId).flatMap((document) => {
    const { details } = documentKind.get(db, document.id).record;
    return details.kind === 'job-sheet' && details.workDone && !document.replacedBy ? [details.workDone] : [];
  });
  if (sheets.length > 0) return [...new Set(sheets)].join('\n');
  const went = new Set<number | null>(visitKind.of(db, [workReportId]).map(({ userId }) => userId));
  return commentKind.of(db, [workReportId]).findLast(({ authorId }) => went.has(authorId))?.text ?? '';
}
