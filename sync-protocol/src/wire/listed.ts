import * as z from 'zod';
import { applianceSchema } from '../records/appliance.ts';
import { customerSchema } from '../records/customer.ts';
import { day, rowId, text } from '../records/fields.ts';
import { visitSchema } from '../records/visit.ts';
import { workReportSchema } from '../records/work-report.ts';
import { restRecord } from './rest.ts';

// Records as REST lists them. The server writes these and the office's screens read them back.

export const listedReportSchema = workReportSchema.extend({
  cusID: rowId,
  title: text,
  firstName: text,
  lastName: text,
  name: z.string(),
  address: text,
  postcode: text,
  /** The first engineer assigned. */
  userId: rowId.nullable(),
  /** The job's comments, oldest first, with a blank line between them. */
  engComments: z.string(),
});

/** With its engineer's name. REST calls it an assignment. */
export const namedVisitSchema = visitSchema.extend({ name: text });

const listedApplianceSchema = applianceSchema.extend({
  warrantyEnd: day.nullable().describe('The last day of the warranty that its commissioning record gives'),
});

export type ListedAppliance = z.infer<typeof listedApplianceSchema>;
export type ListedReport = z.infer<typeof listedReportSchema>;
export type NamedVisit = z.infer<typeof namedVisitSchema>;

export const applianceRest = restRecord(listedApplianceSchema);
export const customerRest = restRecord(customerSchema);
export const listedReportRest = restRecord(listedReportSchema);
export const visitRest = restRecord(namedVisitSchema);
