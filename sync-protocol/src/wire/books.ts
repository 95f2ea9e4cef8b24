import * as z from 'zod';
import { rowId, signedPence, text } from '../records/fields.ts';
import { paymentSchema } from '../records/payment.ts';
import { restRecord } from './rest.ts';

const debtSchema = z.object({
  notDuePence: signedPence,
  upTo30Pence: signedPence,
  upTo60Pence: signedPence,
  upTo90Pence: signedPence,
  over90Pence: signedPence,
  creditPence: signedPence,
  balancePence: signedPence,
});

const firmsDebtSchema = debtSchema.extend({ unpaidInvoices: z.int(), overdueInvoices: z.int() });

const payersDebtSchema = debtSchema.extend({
  customerId: rowId.nullable(),
  accountId: rowId.nullable(),
  payerName: text,
});

const listedPaymentSchema = paymentSchema.extend({ payerName: text });

export type FirmsDebt = z.infer<typeof firmsDebtSchema>;
export type PayersDebt = z.infer<typeof payersDebtSchema>;
export type ListedPayment = z.infer<typeof listedPaymentSchema>;

export const firmsDebtRest = restRecord(firmsDebtSchema);
export const payersDebtRest = restRecord(payersDebtSchema);
export const listedPaymentRest = restRecord(listedPaymentSchema);
