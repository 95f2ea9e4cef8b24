import type { WorkReport } from '@pilotlight/sync-protocol/records/work-report';
import { eq } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { callOutKind, workReportKind } from '../../store/records.ts';
import { callOuts } from '../../store/tables/call-outs.ts';

/** The job with this uid, or the one to which the office attached the call-out that had it. */
export function jobKnownAs(db: Db, uid: string): WorkReport | undefined {
  return (
    workReportKind.findByUid(db, uid) ??
    workReportKind.find(db, callOutKind.findByUid(db, uid)?.workReportId ?? 0)
  );
}

export function jobIdsWithReference(db: Db, reference: string): number[] {
  const rows = db
    .selectDistinct({ id: callOuts.workReportId })
    .from(callOuts)
    .where(eq(callOuts.reference, reference));
  return rows.all().map(({ id }) => id);
}
