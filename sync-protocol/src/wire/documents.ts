import * as z from 'zod';
import { documentSchema } from '../records/document.ts';
import { day } from '../records/fields.ts';
import { restRecord } from './rest.ts';

const officeDocumentSchema = documentSchema.extend({
  nextCheckDue: day.nullable().describe('The deadline that a gas safety record gives'),
});

/** An unsafe appliance or a failed tightness test that has no warning notice, with the record that found it. */
const listedDangerSchema = documentSchema
  .pick({ number: true, date: true, customerId: true, workReportId: true })
  .extend({
    applianceUid: z.string().nullable(),
    danger: z.string(),
    defects: z.string(),
    customerName: z.string(),
    address: z.string(),
    authorName: z.string(),
  });

export const documentRest = restRecord(officeDocumentSchema);
export const dangerRest = restRecord(listedDangerSchema);

export type OfficeDocument = z.infer<typeof officeDocumentSchema>;
export type ListedDanger = z.infer<typeof listedDangerSchema>;
