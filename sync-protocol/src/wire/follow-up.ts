import * as z from 'zod';
import { customerSchema } from '../records/customer.ts';
import { choice, pence, rowId, text } from '../records/fields.ts';
import { UNCHARGED_REASONS } from '../records/invoice.ts';
import { partOrderSchema, partUseSchema } from '../records/part-use.ts';
import { visitSchema } from '../records/visit.ts';
import { installRest } from './installs.ts';
import { listedCallOutRest } from './listed-call-outs.ts';
import { listedReportSchema } from './listed.ts';
import { partRest } from './office.ts';
import { restRecord } from './rest.ts';

/** Why a use is flagged: it arrived after a count that its phone had not heard of, or it took stock below zero. */
export const USE_FLAGS = ['', 'after-count', 'below-zero'] as const;

const named = { customerName: z.string(), authorName: z.string() };

export const officePartUseSchema = partUseSchema.extend({
  partId: rowId.nullable(),
  flag: z.enum(USE_FLAGS),
});
export const flaggedUseSchema = officePartUseSchema.extend({ ...named, stock: z.number().nullable() });
export const wantedPartSchema = partOrderSchema.extend(named);
const jobToRebookSchema = listedReportSchema.extend(
  visitSchema.pick({ returnReason: true, returnPart: true, returnMinutes: true }).shape,
);
const jobToInvoiceSchema = listedReportSchema.extend({
  ...customerSchema.pick({
    accountId: true,
    serviceCareLevel: true,
    serviceCarePayFreq: true,
    serviceCarePaymentPence: true,
    boilersForLife: true,
  }).shape,
  payerName: text,
  quotedPence: pence.nullable().describe('The total of its accepted quote, with VAT'),
  partsPence: pence.describe('What its parts will add to its cost'),
  doorstepPence: pence.describe('Taken on the doorstep, and waiting for the invoice'),
  invoiceId: rowId.nullable().describe('The draft that it is on'),
  noCharge: choice(UNCHARGED_REASONS).nullable(),
});

export const jobToInvoiceRest = restRecord(jobToInvoiceSchema);

export type JobToInvoice = z.infer<typeof jobToInvoiceSchema>;
export type JobToRebook = z.infer<typeof jobToRebookSchema>;
export type FlaggedUse = z.infer<typeof flaggedUseSchema>;
export type WantedPart = z.infer<typeof wantedPartSchema>;

/** What waits for the office. Each list is served at `/api/followUp/NAME` as `[rows, total]`. */
export const FOLLOW_UP_LISTS = {
  toRebook: restRecord(jobToRebookSchema),
  toInvoice: jobToInvoiceRest,
  notCharged: jobToInvoiceRest,
  toOrder: restRecord(wantedPartSchema),
  lowStock: partRest,
  flaggedUses: restRecord(flaggedUseSchema),
  installs: installRest,
  installsDealtWith: installRest,
  callOuts: listedCallOutRest,
  callOutsSeen: listedCallOutRest,
};

export type FollowUpList = keyof typeof FOLLOW_UP_LISTS;
export type FollowUpRow<List extends FollowUpList> = ReturnType<(typeof FOLLOW_UP_LISTS)[List]['read']>;
