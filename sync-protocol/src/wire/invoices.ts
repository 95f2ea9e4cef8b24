import * as z from 'zod';
import { choice, day, paidPence, rowId, signedPence, text } from '../records/fields.ts';
import {
  creditNoteFields,
  creditNoteSchema,
  invoiceFields,
  invoiceSchema,
  UNCHARGED_REASONS,
} from '../records/invoice.ts';
import { MOST_LINES } from '../records/line.ts';
import { paymentFields, paymentSchema } from '../records/payment.ts';
import { restRecord } from './rest.ts';

export const invoiceRest = restRecord(invoiceSchema);
export const draftRest = restRecord(invoiceFields);
export const creditNoteRest = restRecord(creditNoteSchema);
export const newCreditNoteRest = restRecord(creditNoteFields);
export const paymentRest = restRecord(paymentSchema);
export const newPaymentRest = restRecord(paymentFields);

const ids = (what: string): z.ZodArray<typeof rowId> =>
  z
    .array(rowId, 'Must be a list of id numbers')
    .min(1, `Must name at least one ${what}`)
    .max(MOST_LINES, `Must name at most ${MOST_LINES} ${what}s`);

export const fromJobsRest = restRecord(
  z.object({ workReportIds: ids('job'), invoiceAgain: invoiceFields.shape.invoiceAgain }),
);

/** The total that the person was shown. Settings or a deposit can change a draft's without a new version. */
export const issueRest = restRecord(z.object({ totalPence: signedPence }));

/** One payment over several of a payer's invoices. */
export const spreadPaymentRest = restRecord(paymentFields.extend({ invoiceIds: ids('invoice') }));

export const writeOffRest = restRecord(z.object({ amountPence: paidPence, date: day, note: text }));

/** Takes credit from the invoice that it names. */
export const moveCreditRest = restRecord(z.object({ invoiceId: rowId }));

export const reversalRest = restRecord(z.object({ reason: text }));

export const unchargedRest = restRecord(z.object({ reason: choice(UNCHARGED_REASONS).nullable() }));

const balanceSchema = z.object({
  balancePence: signedPence.describe('Negative when they are in credit'),
  overduePence: signedPence,
});

export type Balance = z.infer<typeof balanceSchema>;
export const balanceRest = restRecord(balanceSchema);
