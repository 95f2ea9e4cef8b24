import { isDeepStrictEqual } from 'node:util';
import { engineerLabel } from '@pilotlight/sync-protocol/records/work-report';
import type { WorkReport, WorkReportEdit } from '@pilotlight/sync-protocol/records/work-report';
import { inDueOrder, usualCovers } from '@pilotlight/sync-protocol/rules/covers';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { requireAccess } from '../../platform/access.ts';
import { required } from '../../platform/problem.ts';
import { deleteContents } from '../../store/contents.ts';
import { applianceKind, customerKind, workReportKind } from '../../store/records.ts';
import { deleteRow, insertRow, updateRow } from '../../store/rows.ts';
import type { Edit } from '../../store/rows.ts';
import type { Write } from '../../store/write.ts';
import { recordFittedBoiler } from '../appliances/fitted-boiler.ts';
import { tickOnly, ticksFollowCovers } from '../appliances/ticks.ts';
import { requireBookable } from '../dates.ts';
import { requireNoDocument } from '../documents/queries.ts';
import { requireNoDoorstepPayment } from '../doorstep/queries.ts';
import { forgetFinishedWork, recordFinishedWork } from '../due/finished-work.ts';
import { entriesOfJob } from '../due/ledger.ts';
import { requireNoInvoice } from '../invoices/in-use.ts';
import { returnPartsToStock } from '../part-uses/commands.ts';
import { requireUnquoted } from '../quotes/in-use.ts';
import { visitsOfJobs } from './queries.ts';
import { assignEngineer, followJob, followType } from './visit-commands.ts';

export interface NewWorkReport extends Partial<WorkReportEdit> {
  /** An import may give the number that the job had in the old system. */
  id?: number;
  /** An engineer to assign at once. */
  userId?: number | null;
  /** When that engineer is to arrive. */
  slot?: string;
  durationMinutes?: number;
}

const DATE_FIELDS = { start: 'dateWorkCarriedOut', end: 'dateWorkEnd' };

function coversMeantBy(
  { db }: Write,
  job: Pick<WorkReport, 'customerId' | 'typeOfWork' | 'workCarriedOut'>,
): DueKind[] {
  // Most of a large import is neither, and need not look the home up.
  const dependsOnHome = job.typeOfWork === 'Service' || job.typeOfWork === 'Install';
  return usualCovers(job, dependsOnHome ? applianceKind.of(db, [job.customerId]) : []);
}

export function createWorkReport(
  write: Write,
  { userId, slot, durationMinutes, applianceIds, ...fields }: NewWorkReport,
): WorkReport {
  requireAccess(write.actor, 'admin');
  const customer = customerKind.get(write.db, required(fields.customerId, 'customerId'));
  const { dateWorkCarriedOut: start = write.today, dateWorkEnd: end = start } = fields;
  requireBookable({ start, end }, write.today, DATE_FIELDS);
  const dates = { dateWorkCarriedOut: start, dateWorkEnd: end };
  const importedAsDone = write.source === 'import' && end < write.today;
  const state = { importedAsDone, status: importedAsDone ? 'done' : 'booked' } as const;
  const { typeOfWork = 'Other', workCarriedOut = '' } = fields;
  const about = { customerId: customer.id, typeOfWork, workCarriedOut };
  const covers = inDueOrder(fields.covers ?? coversMeantBy(write, about));
  const job = insertRow(write, workReportKind, { ...fields, ...about, ...dates, ...state, covers });
  if (applianceIds) tickOnly(write, job, applianceIds);
  if (userId) assignEngineer(write, { workReportId: job.id, userId, slot, durationMinutes });
  return job;
}

/** Correcting one of these on a finished job changes which of the customer's dates it should have set. */
const DATE_SOURCES = ['customerId', 'typeOfWork', 'covers', 'dateWorkEnd', 'boilerInstallDate'] as const;

/** A report that was read and sent back as another type holds the old type's covers, which nobody chose. */
function coversAfter(write: Write, before: WorkReport, edit: Edit<WorkReportEdit>): DueKind[] | undefined {
  const sent = edit.covers && inDueOrder(edit.covers);
  const {
    customerId = before.customerId,
    typeOfWork = before.typeOfWork,
    workCarriedOut = before.workCarriedOut,
  } = edit;
  if (typeOfWork === before.typeOfWork || (sent && !isDeepStrictEqual(sent, before.covers))) return sent;
  return coversMeantBy(write, { customerId, typeOfWork, workCarriedOut });
}

export function updateWorkReport(
  write: Write,
  id: number,
  { applianceIds, ...edit }: Edit<WorkReportEdit>,
): WorkReport {
  requireAccess(write.actor, 'admin');
  const before = workReportKind.get(write.db, id);
  if (edit.customerId !== undefined) customerKind.get(write.db, edit.customerId);

  // A report that was read and sent back holds the assigned engineers' names, which nobody typed.
  const names = visitsOfJobs(write.db, [id]).map((visit) => visit.name);
  const engineer = edit.engineer === engineerLabel(before, names) ? undefined : edit.engineer;
  const isOver = (edit.dateWorkEnd ?? before.dateWorkEnd) < write.today;
  const importedAsDone = isOver && (before.importedAsDone || write.source === 'import');
  const covers = coversAfter(write, before, edit);
  const job = updateRow(write, workReportKind, before, { ...edit, engineer, covers, importedAsDone });
  const { dateWorkCarriedOut: start, dateWorkEnd: end } = job;
  if (start !== before.dateWorkCarriedOut || end !== before.dateWorkEnd)
    requireBookable({ start, end }, write.today, DATE_FIELDS);
  const isMoved = job.customerId !== before.customerId;
  if (isMoved) requireUnquoted(write.db, id, 'moved to another customer');
  if (applianceIds || isMoved) tickOnly(write, job, applianceIds ?? []);
  else if (job.typeOfWork === before.typeOfWork) ticksFollowCovers(write, job, before.covers);
  if (job.typeOfWork !== before.typeOfWork) followType(write, job, before.typeOfWork);
  followJob(write, job);
  const settled = workReportKind.get(write.db, id);
  const isRenumbered =
    job.typeOfWork === 'Install' &&
    job.serialNumber !== before.serialNumber &&
    entriesOfJob(write.db, id).length > 0;
  if (isRenumbered) recordFittedBoiler(write, settled, before.serialNumber);
  if (
    isRenumbered ||
    applianceIds ||
    DATE_SOURCES.some((name) => !isDeepStrictEqual(job[name], before[name]))
  )
    recordFinishedWork(write, settled);
  return settled;
}

export function deleteWorkReport(write: Write, id: number): void {
  requireAccess(write.actor, 'admin');
  const { db } = write;
  const job = workReportKind.get(db, id);
  requireNoDocument(db, 'workReportId', id);
  requireNoInvoice(db, 'workReportId', id);
  requireNoDoorstepPayment(db, id);
  requireUnquoted(db, id, 'deleted');
  forgetFinishedWork(write, id);
  returnPartsToStock(write, id);
  deleteContents(write, 'workReportId', id);
  deleteRow(write, workReportKind, job);
}
