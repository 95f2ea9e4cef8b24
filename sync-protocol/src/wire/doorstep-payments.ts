import type * as z from 'zod';
import { doorstepPaymentSchema } from '../records/doorstep-payment.ts';
import { rowId } from '../records/fields.ts';
import { paymentSchema } from '../records/payment.ts';
import { restRecord } from './rest.ts';

/** A doorstep payment with its place in the ledger, which is for the office alone. */
const placedPaymentSchema = doorstepPaymentSchema.extend({
  paymentId: rowId.nullable().describe("The ledger's payment. Null until it has been set against an invoice"),
  allocations: paymentSchema.shape.allocations,
});

export type PlacedPayment = z.infer<typeof placedPaymentSchema>;
export const placedPaymentRest = restRecord(placedPaymentSchema);
