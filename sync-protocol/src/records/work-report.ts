import * as z from 'zod';
import { DUE_KINDS } from '../rules/due.ts';
import { field } from './described.ts';
import { choice, day, flag, identity, pence, rowId, text } from './fields.ts';
import { VISIT_STATUSES, visitFields } from './visit.ts';

export const WORK_TYPES = ['Repair', 'Service', 'Install', 'Other'] as const;
export type WorkType = (typeof WORK_TYPES)[number];

/** A work report is one job for one customer. */
export const workReportFields = z.object({
  customerId: field(rowId, 'Customer', { heading: 'Customer ID' }),
  typeOfWork: field(choice(WORK_TYPES), 'Type of Work', { blank: 'Other' }),
  dateWorkCarriedOut: field(day, 'Date Work Started'),
  dateWorkEnd: field(day, 'Date Work Ended'),
  boilerInstallDate: field(day.nullable(), 'Boiler Install Date', { heading: 'Install Date' }),
  workCarriedOut: field(text, 'Work Carried Out', { kind: 'prose', heading: 'Work carried out' }),
  /** A typed name, kept for imported history. Assigned engineers take its place. */
  engineer: field(text, 'Engineer'),
  urgent: field(flag, 'Urgent'),
  costOfWorkPence: field(pence, 'Cost of Work'),
  invoiceNumber: field(text, 'Invoice Number', { kind: 'code' }),
  partsOnOrder: field(flag, 'Parts on Order', { heading: 'Parts ordered?' }),
  whichPartOnOrder: field(text, 'Which part(s) on order', { heading: 'Which parts ordered' }),
  serialNumber: field(text, 'Boiler Serial Number', { kind: 'code' }),
  comments: field(text, 'Comments', { kind: 'prose' }),
  /** The due work that it is booked to do. */
  covers: field(z.array(choice(DUE_KINDS), `Must be a list, from ${DUE_KINDS.join(', ')}`), 'Covers'),
  /** The landlord's or agent's own reference for the work. */
  orderNumber: field(text, 'Order Number', { kind: 'code' }),
});

export const workReportSchema = workReportFields.extend({
  ...identity,
  /** Follows from the job's visits. */
  status: choice(VISIT_STATUSES),
});

/** What the office can change on a job. `applianceIds` replaces the appliances that are ticked on it. */
export const workReportEdit = workReportFields.extend({
  applianceIds: field(z.array(rowId, 'Must be a list of id numbers').max(1000), 'Appliances'),
});

/** A new job, with the engineer to assign at once and their visit's arrival slot and length. */
export const bookingFields = workReportEdit.extend({
  userId: field(rowId.nullable(), 'Engineer'),
  slot: visitFields.shape.slot,
  durationMinutes: visitFields.shape.durationMinutes,
});

export type BookingFields = z.infer<typeof bookingFields>;
export type WorkReportEdit = z.infer<typeof workReportEdit>;
export type WorkReportFields = z.infer<typeof workReportFields>;
export type WorkReport = z.infer<typeof workReportSchema>;

export function engineerLabel(report: Pick<WorkReport, 'engineer'>, assignedNames: string[]): string {
  return [...new Set(assignedNames)].join(', ') || report.engineer;
}
