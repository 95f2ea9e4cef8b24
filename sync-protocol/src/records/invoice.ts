import * as z from 'zod';
import type { BillingFields } from './billing.ts';
import { field } from './described.ts';
import { choice, day, flag, identity, paidPence, rowId, signedPence, text } from './fields.ts';
import type { FirmFields } from './firm.ts';
import { amountFields, lineFields, lineQuantity, linesOf, pricedLineSchema } from './line.ts';
import { paymentSchema } from './payment.ts';

export const INVOICE_STATUSES = [
  'draft',
  'unpaid',
  'overdue',
  'paid',
  'overpaid',
  'credited',
  'written-off',
] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

const draftLineFields = lineFields.extend({
  workReportId: rowId.nullable().default(null),
  /** A line that has one is worked out afresh from the deposit, so it is ignored when it is sent back. */
  depositLineId: rowId.nullable().default(null),
});

/** What can be changed while it is a draft. */
export const invoiceFields = z.object({
  /** The home. It is null when an account's invoice covers several. */
  customerId: field(rowId.nullable(), 'Customer'),
  /** The payer, unless that is the customer. */
  accountId: field(rowId.nullable(), 'Account'),
  isDeposit: field(flag, 'Deposit'),
  pricesIncludeVat: field(flag, 'Prices include VAT'),
  /** These two are worked out at issue, unless they were given. */
  taxPoint: field(day.nullable(), 'Tax point'),
  dueDate: field(day.nullable(), 'Due date'),
  notes: field(text, 'Notes'),
  /** Says that a job on it is meant to be charged for once more. */
  invoiceAgain: field(flag, 'Invoice again'),
  lines: field(linesOf(draftLineFields), 'Lines'),
});

const invoiceLineSchema = pricedLineSchema.extend({
  id: rowId,
  workReportId: rowId.nullable(),
  /** The line of a deposit invoice that this one takes off. */
  depositLineId: rowId.nullable(),
});

const invoicedJobSchema = z.object({ workReportId: rowId, address: text, orderNumber: text, date: day });

export const creditNoteSchema = z.object({
  ...identity,
  invoiceId: rowId,
  number: z.string(),
  date: day,
  reason: text,
  ...amountFields,
  lines: z.array(z.object({ invoiceLineId: rowId, quantity: z.number(), ...amountFields })),
});

/** Some of a line's quantity, or an amount off its total with VAT. With neither, all that is left of it. */
const creditAskSchema = z.object({
  id: rowId,
  quantity: lineQuantity.optional(),
  amountPence: paidPence.optional(),
});

export const creditNoteFields = z.object({ reason: field(text, 'Reason'), lines: linesOf(creditAskSchema) });

export const invoiceSchema = invoiceFields.extend({
  ...identity,
  number: field(z.string().nullable(), 'Number'),
  status: choice(INVOICE_STATUSES),
  date: field(day.nullable(), 'Date of issue'),
  chargesVat: flag,
  payerName: text,
  payerAddress: text,
  payerEmail: text,
  /** The home's address, when the invoice is for one. */
  property: text,
  jobs: z.array(invoicedJobSchema),
  lines: field(z.array(invoiceLineSchema), 'Lines'),
  ...amountFields,
  /** What is still owed. It is 0 in a draft, and negative when the payer is in credit. */
  balancePence: signedPence,
  /** While it is overdue, when the latest chase went or was queued. */
  chasedOn: day.nullable(),
  creditNotes: z.array(creditNoteSchema),
  payments: z.array(paymentSchema),
});

export type InvoiceFields = z.infer<typeof invoiceFields>;
export type DraftLine = z.infer<typeof draftLineFields>;
export type Invoice = z.infer<typeof invoiceSchema>;
export type InvoiceLine = z.infer<typeof invoiceLineSchema>;
export type InvoicedJob = z.infer<typeof invoicedJobSchema>;
export type CreditNote = z.infer<typeof creditNoteSchema>;
export type CreditAsk = z.infer<typeof creditAskSchema>;
export type CreditNoteFields = z.infer<typeof creditNoteFields>;

/** Who pays: the account if there is one, and otherwise the customer. */
export type Payer = Pick<Invoice, 'customerId' | 'accountId'>;

export function payerOf({ customerId, accountId }: Payer): Payer {
  return { customerId: accountId === null ? customerId : null, accountId };
}

export function isSamePayer(one: Payer, other: Payer): boolean {
  return one.accountId === other.accountId && payerOf(one).customerId === payerOf(other).customerId;
}

/** The firm, as its money papers print it. */
export type Seller = Pick<FirmFields, 'name' | 'address' | 'phone' | 'email' | 'gasSafeNumber'> &
  Pick<BillingFields, 'vatNumber' | 'companyNumber' | 'registeredOffice'> &
  Pick<BillingFields, 'bankAccountName' | 'bankSortCode' | 'bankAccountNumber'>;

/** What issuing freezes, besides the lines. */
export type Parties = { seller: Seller } & Pick<
  Invoice,
  'payerName' | 'payerAddress' | 'payerEmail' | 'property' | 'jobs'
>;

/** Why a finished job needs no invoice. */
export const UNCHARGED_REASONS = ['plan', 'no-charge'] as const;
export type UnchargedReason = (typeof UNCHARGED_REASONS)[number];
