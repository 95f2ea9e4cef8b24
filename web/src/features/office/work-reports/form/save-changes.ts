import type { WorkReport, WorkReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { isEqual } from 'es-toolkit';
import { updateWorkReport } from '../../../../data/bookings.ts';

/** A change of type alone makes the server work out `covers` again, so what the form shows may have to follow it. */
export async function saveChanges(
  id: number,
  changes: Partial<WorkReport>,
  { covers }: WorkReportFields,
): Promise<WorkReport> {
  const saved = await updateWorkReport(id, changes);
  return changes.typeOfWork && !isEqual(saved.covers, covers) ? updateWorkReport(id, { covers }) : saved;
}
