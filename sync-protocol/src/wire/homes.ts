import * as z from 'zod';
import { customerSchema } from '../records/customer.ts';
import { documentSchema } from '../records/document.ts';
import { choice, day, rowId } from '../records/fields.ts';
import { uploadSchema } from '../records/upload.ts';
import { DUE_KINDS } from '../rules/due.ts';
import { restRecord } from './rest.ts';

export const DUE_SOON_DAYS = 60;
export const MOST_IN_ZIP = 10_000;

export const CERTIFICATE_LABELS = {
  valid: 'Valid',
  expired: 'Expired',
  incomplete: 'Incomplete',
  void: 'Void',
  none: 'None',
} as const;
export type CertificateState = keyof typeof CERTIFICATE_LABELS;

const certificateSchema = uploadSchema
  .extend(
    documentSchema.pick({ id: true, number: true, date: true, replacedBy: true, voidReason: true }).shape,
  )
  .extend({ nextCheckDue: day.nullable() });

const homeSchema = customerSchema
  .pick({
    title: true,
    firstName: true,
    lastName: true,
    phone: true,
    address: true,
    postcode: true,
    currentCustomer: true,
    gasCheckDue: true,
  })
  .extend({
    customerId: rowId,
    booked: z
      .array(z.object({ jobId: rowId, day, covers: z.array(choice(DUE_KINDS)) }))
      .describe('Unfinished jobs that cover due work. One whose day has gone is still to be done'),
    certificate: certificateSchema.nullable().describe('Its latest gas safety record'),
    certificateState: choice(Object.keys(CERTIFICATE_LABELS) as [CertificateState]),
  });

/** Customers' ids, soonest due first. Only `all` has former customers, or homes whose check is booked. */
export const homePicksSchema = z.object({
  all: z.array(rowId),
  overdue: z.array(rowId),
  dueSoon: z.array(rowId).describe(`Overdue, or due in the next ${DUE_SOON_DAYS} days`),
});

export const tickedHomesSchema = z.object(
  {
    customer_ids: z
      .array(rowId, 'Must be a list of id numbers')
      .max(MOST_IN_ZIP, `Must be at most ${MOST_IN_ZIP.toLocaleString('en-GB')} homes`),
  },
  'Send a JSON object',
);

export const certificateCheckSchema = z.object({
  valid: z.int(),
  lacking: z.array(z.object({ id: rowId, address: z.string(), state: homeSchema.shape.certificateState })),
});

export type Home = z.infer<typeof homeSchema>;
export type Certificate = z.infer<typeof certificateSchema>;
export type HomePicks = z.infer<typeof homePicksSchema>;
export type CertificateCheck = z.infer<typeof certificateCheckSchema>;

export const homeRest = restRecord(homeSchema);
