import * as z from 'zod';
import { field } from './described.ts';
import { choice, day, identity, paidPence, rowId, signedPence, text } from './fields.ts';

export const PAYMENT_METHODS = ['cash', 'card', 'transfer', 'cheque', 'direct-debit'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** Everything but a credit note that changes a balance. Money changes hands in the first two alone. */
export const PAYMENT_KINDS = ['payment', 'refund', 'write-off', 'moved-credit'] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

export const paymentFields = z.object({
  amountPence: field(paidPence, 'Amount'),
  date: field(day, 'Date'),
  method: field(choice(PAYMENT_METHODS), 'Method'),
  note: field(text, 'Note'),
});

export const paymentSchema = paymentFields.extend({
  ...identity,
  kind: choice(PAYMENT_KINDS),
  method: field(choice(PAYMENT_METHODS).nullable(), 'Method'),
  /** The payer, who is one or the other. */
  customerId: rowId.nullable(),
  accountId: rowId.nullable(),
  reversedOn: field(day.nullable(), 'Reversed on'),
  reversalReason: field(text, 'Why it was reversed'),
  /** What it takes off each invoice's balance. A refund's is negative. */
  allocations: z.array(z.object({ invoiceId: rowId, number: z.string(), amountPence: signedPence })),
});

export type PaymentFields = z.infer<typeof paymentFields>;
export type Payment = z.infer<typeof paymentSchema>;
