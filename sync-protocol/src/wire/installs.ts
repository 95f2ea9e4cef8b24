import * as z from 'zod';
import { day, rowId, text } from '../records/fields.ts';
import { registrationFields } from '../records/registration.ts';
import { uploadSchema } from '../records/upload.ts';
import { restRecord } from './rest.ts';

const sourceSchema = z.object({
  documentId: rowId.nullable().describe('Its commissioning record, if it has one'),
  workReportId: rowId.nullable(),
});

/** An install, with what a maker's site asks for. */
const listedInstallSchema = registrationFields.extend({
  ...sourceSchema.shape,
  customerId: rowId,
  customerName: text,
  address: text,
  phone: text,
  email: text,
  type: text,
  make: text,
  model: text,
  serialNumber: text,
  date: day,
  dueBy: day.describe('The last day on which to register and notify'),
  warrantyEnd: day.nullable(),
  engineerName: text,
  gasSafeCardNumber: text,
  pdf: uploadSchema.nullable(),
});

const ticksSchema = registrationFields.extend(sourceSchema.shape);

export type ListedInstall = z.infer<typeof listedInstallSchema>;
/** New ticks for the install that has this record or, with none, this job. */
export type InstallTicks = Partial<z.infer<typeof ticksSchema>>;

export const installRest = restRecord(listedInstallSchema);
export const installTicksRest = restRecord(ticksSchema);
