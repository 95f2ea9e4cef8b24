import * as z from 'zod';
import { DOCUMENT_KINDS } from '../records/document.ts';
import { day } from '../records/fields.ts';
import { uploadSchema } from '../records/upload.ts';

/** With the details of its PDF. */
export const keptSchema = uploadSchema.extend({
  kind: z.enum(DOCUMENT_KINDS),
  number: z.string(),
  date: day,
  canGoOn: day.describe('From this day, forgetting the customer again erases it'),
  isVoid: z.boolean(),
  isParked: z.boolean().describe('It waits in parked work, and is not yet on a job'),
});

const keptPaperSchema = z.object({
  kind: z.enum(['invoice', 'credit-note']),
  id: z.int(),
  invoice_id: z.int().describe('Its own id, or that of the invoice that it credits'),
  number: z.string(),
  date: day,
  canGoOn: day.describe('From this day, forgetting the customer again erases it, once it is settled'),
  total: z.number(),
  balance: z.number().describe('Negative when they are in credit. A credit note has none, and gives 0'),
});

export const forgetReplySchema = z.object({ kept: z.array(z.union([keptSchema, keptPaperSchema])) });

export const forgetPreviewSchema = forgetReplySchema.extend({
  id: z.int().describe('For a customer who has been merged, that of the survivor'),
  name: z.object({ title: z.string(), firstName: z.string(), lastName: z.string() }),
  otherNames: z.array(z.string()).describe("In their history, such as an earlier tenant's"),
  forgottenOn: day.nullable(),
  isWiping: z.boolean().describe("Erased text has yet to be wiped from the database's unused space"),
  erased: z.object({
    comments: z.int(),
    photos: z.int(),
    files: z.int(),
    appliances: z.int(),
    reminders: z.int(),
    partOrders: z.int(),
    parkedWork: z.int(),
    notices: z.int(),
    emails: z.int().describe('To them, or to their landlord about this home alone'),
    emailMentions: z.int().describe("An account's emails that stay, without this home"),
    quotes: z.int(),
    documents: z.int().describe('Those that have passed their day'),
    invoices: z.int().describe('Those that are settled and have passed their day'),
    drafts: z.int().describe("Draft invoices, or this home's part of an account's"),
  }),
  jobs: z.int().describe('They stay, as anonymous figures'),
  cancelledJobs: z.int().describe('Those with work booked for today or later, which is cancelled'),
  accounts: z.array(z.object({ name: z.string(), isErased: z.boolean(), hasInvoices: z.boolean() })),
  owed: z.number().describe('What they still owe on their own invoices'),
  inCredit: z.number().describe('What they have overpaid on them'),
  othersInvoices: z
    .int()
    .describe("Those for this home that another pays, such as its landlord. They are the payer's, and stay"),
});

export type KeptDocument = z.infer<typeof keptSchema>;
export type KeptPaper = z.infer<typeof keptPaperSchema>;
export type Kept = KeptDocument | KeptPaper;
export type ForgetPreview = z.infer<typeof forgetPreviewSchema>;

export function isKeptPaper(kept: Kept): kept is KeptPaper {
  return 'invoice_id' in kept;
}
