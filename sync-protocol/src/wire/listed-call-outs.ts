import * as z from 'zod';
import { flag, moment, rowId, text } from '../records/fields.ts';
import { workReportSchema } from '../records/work-report.ts';
import { customerSummarySchema } from './lookups.ts';
import { restRecord } from './rest.ts';

const listedCallOutSchema = workReportSchema.pick({ customerId: true, status: true }).extend({
  id: rowId,
  workReportId: rowId,
  reference: text,
  authorName: text,
  loggedAt: moment,
  customerName: text,
  address: text,
  phone: text,
  fault: z.string(),
  isNewCustomer: flag.describe('It made its customer, and the job is still theirs'),
  seen: flag,
});

const duplicateSchema = customerSummarySchema.extend({
  same: z.array(z.enum(['name', 'phone', 'address', 'house number', 'postcode'])),
});

export type ListedCallOut = z.infer<typeof listedCallOutSchema>;
export type Duplicate = z.infer<typeof duplicateSchema>;

export const listedCallOutRest = restRecord(listedCallOutSchema);
export const callOutSeenRest = restRecord(listedCallOutSchema.pick({ seen: true }));
export const duplicateRest = restRecord(duplicateSchema);
