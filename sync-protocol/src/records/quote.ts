import * as z from 'zod';
import { field } from './described.ts';
import { choice, day, flag, identity, pence, rowId, text } from './fields.ts';
import type { Parties } from './invoice.ts';
import { amountFields, lineFields, linesOf, pricedLineSchema } from './line.ts';
import { WORK_TYPES } from './work-report.ts';

/** What is stored. A quote is replaced when its revision is sent. */
export const QUOTE_STATES = ['draft', 'sent', 'accepted', 'declined', 'replaced'] as const;

/** Expired is a sent quote whose last day has passed. */
export const QUOTE_STATUSES = [...QUOTE_STATES, 'expired'] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

export const WAYS_TO_ACCEPT = ['phone', 'email', 'in-person', 'in-writing'] as const;
export type WayToAccept = (typeof WAYS_TO_ACCEPT)[number];

/** What can be changed while it is a draft. */
export const quoteFields = z.object({
  customerId: field(rowId, 'Customer'),
  /** The payer, unless that is the customer. */
  accountId: field(rowId.nullable(), 'Account'),
  typeOfWork: field(choice(WORK_TYPES), 'Type of work', { blank: 'Repair' }),
  /** It becomes the job's words, which engineers read. */
  summary: field(text, 'Summary'),
  pricesIncludeVat: field(flag, 'Prices include VAT'),
  lines: field(linesOf(lineFields), 'Lines'),
  /** With VAT. 0 is none. */
  depositPence: field(pence, 'Deposit'),
  /** Worked out when it is sent, unless it was given. */
  validUntil: field(day.nullable(), 'Valid until'),
  notes: field(text, 'Notes'),
  /** Leaves out the cancellation notice and form. It counts only when an account pays. */
  isForBusiness: field(flag, 'For a business'),
});

export const newQuoteFields = quoteFields.extend({
  /** The job sheet whose further work it answers. */
  jobSheetId: field(rowId.nullable(), 'Job sheet'),
});

const acceptanceFields = z.object({
  acceptedBy: field(text, 'Accepted by'),
  acceptedOn: field(day.nullable(), 'Accepted on'),
  acceptedHow: field(choice(WAYS_TO_ACCEPT).nullable(), 'How it was accepted'),
  earlyStart: field(flag, 'Early start asked for'),
});

export const acceptFields = acceptanceFields.extend({
  jobDate: field(day, 'Day of the job'),
  orderNumber: field(text, 'Order number'),
  raiseDeposit: field(flag, 'Issue the deposit invoice'),
});

export const quoteSchema = newQuoteFields.extend({
  ...identity,
  number: field(z.string().nullable(), 'Number'),
  status: choice(QUOTE_STATUSES),
  sentOn: field(day.nullable(), 'Sent on'),
  chargesVat: flag,
  payerName: text,
  payerAddress: text,
  property: text,
  lines: field(z.array(pricedLineSchema), 'Lines'),
  ...amountFields,
  ...acceptanceFields.shape,
  declinedOn: field(day.nullable(), 'Declined on'),
  declineReason: field(text, 'Why it was declined'),
  /** The job that accepting made. It stays after an undo that could not delete the job. */
  workReportId: field(rowId.nullable(), 'Job'),
  jobDate: day.nullable(),
  /** The job's invoices that have not been cancelled. */
  invoices: z.array(z.object({ id: rowId, number: z.string().nullable(), isDeposit: flag })),
  revisesId: field(rowId.nullable(), 'Revises'),
  revisesNumber: z.string().nullable(),
  revisionId: rowId.nullable(),
});

export type QuoteFields = z.infer<typeof quoteFields>;
export type NewQuoteFields = z.infer<typeof newQuoteFields>;
export type AcceptFields = z.infer<typeof acceptFields>;
export type Quote = z.infer<typeof quoteSchema>;

/** What sending freezes, besides the lines. The last day is here too, since the quote's own can be extended. */
export type QuoteTerms = Pick<Parties, 'seller' | 'payerName' | 'payerAddress' | 'property'> & {
  validUntil: string;
  cancellationNotice: string;
  cancellationForm: string;
};

/** A job sheet's further work, which waits for a quote. */
export const furtherWorkSchema = z.object({
  jobSheetId: rowId,
  number: z.string(),
  date: day,
  customerId: rowId,
  accountId: rowId.nullable(),
  workReportId: rowId.nullable(),
  customerName: text,
  property: text,
  engineer: text,
  words: text,
});

export type FurtherWork = z.infer<typeof furtherWorkSchema>;
