import type { Visit, VisitFields } from '@pilotlight/sync-protocol/records/visit';
import { addDays, covers, daysBetween } from '@pilotlight/sync-protocol/rules/days';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { visitKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { updateWorkReport } from './commands.ts';
import { updateVisit } from './visit-commands.ts';

/** Whether a job is no more than this visit, which is still to be made. With no `visit`, it asks that of a new one. */
export function isWholeJob(visits: Visit[], visit?: Visit): boolean {
  const isAlone = visits.every(({ id, status }) => id === visit?.id || status === 'cancelled');
  return isAlone && (!visit || (!visit.ownDates && UNFINISHED.includes(visit.status)));
}

/** The job's own dates, and an install date among them, go where its only visit goes. */
export function moveJob(
  write: Write,
  { workReportId, dateStart, dateEnd }: Pick<Visit, 'workReportId' | 'dateStart' | 'dateEnd'>,
): void {
  const {
    dateWorkCarriedOut: start,
    dateWorkEnd: end,
    boilerInstallDate: installed,
  } = workReportKind.get(write.db, workReportId);
  if (start === dateStart && end === dateEnd) return;
  const moved =
    installed && covers({ start, end }, installed) && addDays(installed, daysBetween(start, dateStart));
  const boilerInstallDate = moved ? (moved > dateEnd ? dateEnd : moved) : undefined;
  updateWorkReport(write, workReportId, {
    dateWorkCarriedOut: dateStart,
    dateWorkEnd: dateEnd,
    boilerInstallDate,
  });
}

/** `updateVisit`, taking the job along. A visit that gains or loses days is part of a longer job, which stays. */
export function updateVisitWithJob(
  write: Write,
  id: number,
  edit: Edit<Omit<VisitFields, 'workReportId'>>,
): void {
  const before = visitKind.get(write.db, id);
  const takesJob = isWholeJob(visitKind.of(write.db, [before.workReportId]), before);
  const after = updateVisit(write, id, edit);
  const keepsLength =
    daysBetween(before.dateStart, after.dateStart) === daysBetween(before.dateEnd, after.dateEnd);
  if (!takesJob || !after.ownDates || !keepsLength) return;
  moveJob(write, after);
  updateRow(write, visitKind, after, { ownDates: false });
}
