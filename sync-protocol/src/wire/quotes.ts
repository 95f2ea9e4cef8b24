import * as z from 'zod';
import { day, flag, signedPence, text } from '../records/fields.ts';
import {
  acceptFields,
  furtherWorkSchema,
  newQuoteFields,
  quoteFields,
  quoteSchema,
} from '../records/quote.ts';
import { restRecord } from './rest.ts';

export const quoteRest = restRecord(quoteSchema);
export const newQuoteRest = restRecord(newQuoteFields);
export const quoteDraftRest = restRecord(quoteFields);
export const acceptRest = restRecord(acceptFields);
export const furtherWorkRest = restRecord(furtherWorkSchema);

/** The total that the person was shown. A VAT number can change a draft's without a new version. */
export const sendQuoteRest = restRecord(z.object({ totalPence: signedPence }));

export const declineRest = restRecord(z.object({ reason: text }));
export const extendRest = restRecord(z.object({ validUntil: day }));
export const earlyStartRest = restRecord(acceptFields.pick({ earlyStart: true }));
export const copyQuoteRest = restRecord(quoteFields.pick({ customerId: true }));
export const notNeededRest = restRecord(z.object({ notNeeded: flag }));

export const quoteCountsSchema = z.object({
  toWrite: z.int(),
  draft: z.int(),
  sent: z.int(),
  expired: z.int(),
});

export type QuoteCounts = z.infer<typeof quoteCountsSchema>;
