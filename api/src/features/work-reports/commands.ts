import { engineerLabel } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport, WorkReportFields } from '@pilotlight/sync-protocol/records/work-report';
import { requireAccess } from '../../platform/access.ts';
import { required } from '../../platform/problem.ts';
import { deleteContents } from '../../store/contents.ts';
import { customerKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { uncoverAppliances } from '../appliances/commands.ts';
import { checkedSpan } from '../dates.ts';
import { requireNoDocument } from '../documents/queries.ts';
import { recordFinishedWork } from '../due/finished-work.ts';
import { returnPartsToStock } from '../part-uses/commands.ts';
import { visitsOfJobs } from './queries.ts';
import { assignEngineer, followJob } from './visit-commands.ts';

export interface NewWorkReport extends Partial<WorkReportFields> {
  /** An import may give the number that the job had in the old system. */
  id?: number;
  /** An engineer to assign at once. */
  userId?: number | null;
  /** When that engineer is to arrive. */
  slot?: string;
}

export function createWorkReport(write: Write, { userId, slot, ...fields }: NewWorkReport): WorkReport {
  requireAccess(write.actor, 'admin');
  const customer = customerKind.get(write.db, required(fields.customerId, 'customerId'));
  const { start, end } = checkedSpan(
    fields.dateWorkCarriedOut ?? write.today,
    fields.dateWorkEnd,
    'dateWorkEnd',
  );
  const dates = { dateWorkCarriedOut: start, dateWorkEnd: end };
  const importedAsDone = write.source === 'import' && end < write.today;
  const state = { importedAsDone, status: importedAsDone ? 'done' : 'booked' } as const;
  const job = insertRow(write, workReportKind, { ...fields, ...dates, ...state, customerId: customer.id });
  if (userId) assignEngineer(write, { workReportId: job.id, userId, slot });
  return job;
}

/** Correcting one of these on a finished job changes which of the customer's dates it should have set. */
const DATE_SOURCES = ['customerId', 'typeOfWork', 'dateWorkEnd', 'boilerInstallDate'] as const;

export function updateWorkReport(write: Write, id: number, edit: Edit<WorkReportFields>): WorkReport {
  requireAccess(write.actor, 'admin');
  const before = workReportKind.get(write.db, id);
  if (edit.customerId !== undefined) customerKind.get(write.db, edit.customerId);

  // A report that was read and sent back holds the assigned engineers' names, which nobody typed.
  const names = visitsOfJobs(write.db, [id]).map((visit) => visit.name);
  const engineer = edit.engineer === engineerLabel(before, names) ? undefined : edit.engineer;
  const isOver = (edit.dateWorkEnd ?? before.dateWorkEnd) < write.today;
  const importedAsDone = isOver && (before.importedAsDone || write.source === 'import');
  const job = updateRow(write, workReportKind, before, { ...edit, engineer, importedAsDone });
  checkedSpan(job.dateWorkCarriedOut, job.dateWorkEnd, 'dateWorkEnd');
  if (job.customerId !== before.customerId) uncoverAppliances(write, id);
  followJob(write, job);
  const settled = workReportKind.get(write.db, id);
  if (DATE_SOURCES.some((name) => job[name] !== before[name])) recordFinishedWork(write, settled);
  return settled;
}

export function deleteWorkReport(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const job = workReportKind.get(db, id);
  requireNoDocument(db, 'workReportId', id);
  returnPartsToStock(write, id);
  deleteContents(write, 'workReportId', id);
  deleteRow(write, workReportKind, job);
}
