import { daysBetween } from '@pilotlight/sync-protocol/rules/days';
import { installDateAfterMove } from '@pilotlight/sync-protocol/rules/install-date';
import { UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { visitKind, workReportKind } from '../../store/records.ts';
import { updateRow } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { updateWorkReport } from './commands.ts';

/**
 * Moves a job to its visits, once all are unfinished, on the same days, and for as many days as the job. Fewer days are
 * part of a longer job, and a visit that is over says when the job began.
 */
export function followVisits(write: Write, workReportId: number): void {
  const job = workReportKind.get(write.db, workReportId);
  const visits = visitKind.of(write.db, [workReportId]).filter(({ status }) => status !== 'cancelled');
  const [first] = visits;
  if (!first) return;
  const from = { start: job.dateWorkCarriedOut, end: job.dateWorkEnd };
  const to = { start: first.dateStart, end: first.dateEnd };
  const agree = visits.every(
    ({ status, dateStart, dateEnd }) =>
      UNFINISHED.includes(status) && dateStart === to.start && dateEnd === to.end,
  );
  if (!agree || daysBetween(from.start, to.start) !== daysBetween(from.end, to.end)) return;
  if (from.start !== to.start)
    updateWorkReport(write, workReportId, {
      dateWorkCarriedOut: to.start,
      dateWorkEnd: to.end,
      boilerInstallDate: installDateAfterMove(job.boilerInstallDate, from, to),
    });
  for (const { id } of visits) updateRow(write, visitKind, visitKind.get(write.db, id), { ownDates: false });
}
