import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { callOutKind, workReportKind } from '../../store/records.ts';
import { callOuts } from '../../store/tables/call-outs.ts';
import { history } from '../../store/tables/history.ts';

/** The job with this uid, or the one to which the office attached the call-out that had it. */
export function jobKnownAs(db: Db, uid: string): WorkReport | undefined {
  return (
    workReportKind.findByUid(db, uid) ??
    workReportKind.find(db, callOutKind.findByUid(db, uid)?.workReportId ?? 0)
  );
}

/** History alone knows when the phone logged a call-out, and whose job it was at first. */
export function loggingOf(
  db: Db,
  { id, workReportId }: { id: number; workReportId: number },
): typeof history.$inferSelect | undefined {
  const isOfIt = and(
    eq(history.workReportId, workReportId),
    eq(history.kind, callOutKind.name),
    eq(history.recordId, id),
  );
  return db.select().from(history).where(isOfIt).orderBy(history.id).get();
}

export function jobIdsWithReference(db: Db, reference: string): number[] {
  const rows = db
    .selectDistinct({ id: callOuts.workReportId })
    .from(callOuts)
    .where(eq(callOuts.reference, reference));
  return rows.all().map(({ id }) => id);
}
