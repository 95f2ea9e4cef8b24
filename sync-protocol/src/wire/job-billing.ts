import * as z from 'zod';
import { customerSchema } from '../records/customer.ts';
import { doorstepPaymentSchema } from '../records/doorstep-payment.ts';
import { choice, flag, pence, rowId, text } from '../records/fields.ts';
import { invoiceSchema, UNCHARGED_REASONS } from '../records/invoice.ts';
import { pricedLineSchema } from '../records/line.ts';
import { restRecord } from './rest.ts';

const jobsInvoiceSchema = invoiceSchema
  .pick({ id: true, number: true, status: true, isDeposit: true, date: true, dueDate: true })
  .extend({
    ...invoiceSchema.pick({ customerId: true, accountId: true, payerName: true }).shape,
    totalPence: invoiceSchema.shape.totalPence,
    balancePence: invoiceSchema.shape.balancePence,
    otherJobs: z.int().describe('How many other jobs its total takes in'),
    stands: flag.describe("0 once credit notes have cancelled this job's lines"),
  });

const jobBillingSchema = z.object({
  invoices: z.array(jobsInvoiceSchema),
  invoicedElsewhere: text.describe('Any invoice number that was typed on the job, and is not one of these'),
  uncharged: choice(UNCHARGED_REASONS).nullable(),
});

const quotedSchema = z.object({
  id: rowId,
  number: z.string(),
  chargesVat: flag,
  pricesIncludeVat: flag,
  lines: z.array(pricedLineSchema),
});

/** What someone who is pricing a job should know of it. */
const jobToPriceSchema = customerSchema
  .pick({
    serviceCareLevel: true,
    serviceCarePayFreq: true,
    serviceCarePaymentPence: true,
    boilersForLife: true,
  })
  .extend({
    workReportId: rowId,
    costOfWorkPence: pence,
    partsPence: pence,
    minutes: z.int().nullable().describe('Time on site'),
    untimedVisits: z.int(),
    engineersWords: z.string(),
    waiting: z.array(
      doorstepPaymentSchema.pick({ id: true, amountPence: true, method: true, takenOn: true }),
    ),
    quotes: z.array(quotedSchema).describe('The accepted one, if there is one'),
    deposits: z.array(jobsInvoiceSchema),
    uncharged: jobBillingSchema.shape.uncharged,
  });

export type JobsInvoiceSummary = z.infer<typeof jobsInvoiceSchema>;
export type Quoted = z.infer<typeof quotedSchema>;
export type JobBilling = z.infer<typeof jobBillingSchema>;
export type JobToPrice = z.infer<typeof jobToPriceSchema>;

export const jobBillingRest = restRecord(jobBillingSchema);
export const jobToPriceRest = restRecord(jobToPriceSchema);
