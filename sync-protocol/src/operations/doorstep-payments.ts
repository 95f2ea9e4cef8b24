import * as z from 'zod';
import { moneyTakenLabel } from '../records/doorstep-payment.ts';
import { day, uid } from '../records/fields.ts';
import { defineOperation } from './definition.ts';
import { addRow, changeRow } from './overlay.ts';

export const MOST_TAKEN_PENCE = 100_000_00;

const payment = z.object({
  uid,
  workReportUid: uid,
  amountPence: z.int().min(1, 'Must be more than nothing').max(MOST_TAKEN_PENCE, 'Must be £100,000 at most'),
  method: z.enum(['cash', 'card', 'transfer']),
  takenOn: day,
});

export const takePaymentOperation = defineOperation({
  name: 'take-payment',
  version: 1,
  args: payment,
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Payment received', text: moneyTakenLabel(args) }),
  overlay: {
    customer: (pack, args, { authorId }) => addRow(pack, 'doorstepPayments', { ...args, authorId }),
  },
});

/** It repeats the payment, so that it can be read by itself if it is parked. */
export const takeBackPaymentOperation = defineOperation({
  name: 'take-back-payment',
  version: 1,
  args: payment,
  records: (args) => [args.uid],
  describe: (args) => ({ title: 'Payment taken back', text: moneyTakenLabel(args) }),
  overlay: {
    customer: (pack, args) => changeRow(pack, 'doorstepPayments', { uid: args.uid, reversed: true }),
  },
});
