import * as z from 'zod';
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
});

export const workReportSchema = workReportFields.extend({
  ...identity,
  /** Follows from the job's visits. */
  status: choice(VISIT_STATUSES),
});

/** A new job, with the engineer to assign at once and their arrival slot. */
export const bookingFields = workReportFields.extend({
  userId: field(rowId.nullable(), 'Engineer'),
  slot: visitFields.shape.slot,
});

export type BookingFields = z.infer<typeof bookingFields>;
export type WorkReportFields = z.infer<typeof workReportFields>;
export type WorkReport = z.infer<typeof workReportSchema>;

export function engineerLabel(report: Pick<WorkReport, 'engineer'>, assignedNames: string[]): string {
  return [...new Set(assignedNames)].join(', ') || report.engineer;
}
