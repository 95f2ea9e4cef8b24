import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { requireAccess } from '../../platform/access.ts';
import { Problem } from '../../platform/problem.ts';
import { callOutKind, visitKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';

/** Takes a job off To book again until its next setback. Its status goes on saying what happened. */
export function dismissSetbacks(write: Write, workReportId: number): void {
  requireAccess(write.actor, 'admin');
  if (!SETBACKS.includes(workReportKind.get(write.db, workReportId).status))
    throw new Problem('stale', 'This job is no longer waiting to be booked again.');
  for (const visit of visitKind.of(write.db, [workReportId]))
    if (SETBACKS.includes(visit.status)) updateRow(write, visitKind, visit, { dismissed: true });
}

export function markCallOut(write: Write, id: number, { seen }: { seen?: boolean }): void {
  requireAccess(write.actor, 'admin');
  updateRow(write, callOutKind, callOutKind.get(write.db, id), { seen });
}
