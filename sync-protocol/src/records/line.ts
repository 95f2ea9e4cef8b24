import * as z from 'zod';
import { VAT_RATES } from '../rules/vat.ts';
import { pricePence, quantity, requiredText, signedPence } from './fields.ts';

/** Xero takes no more rows in one file, and an invoice cannot be split between two. */
export const MOST_LINES = 500;

export const vatRate = z.literal(VAT_RATES, 'Must be 20, 5 or 0');

export const lineQuantity = quantity(0.001, 99_999);

/** A line of an invoice or a quote, as it is typed. */
export const lineFields = z.object({
  description: requiredText,
  quantity: lineQuantity.default(1),
  unitPricePence: pricePence,
  vatRate: vatRate.nullable().default(null),
});

export const amountFields = { netPence: signedPence, vatPence: signedPence, totalPence: signedPence };

export const pricedLineSchema = lineFields.extend({
  quantity: z.number(),
  unitPricePence: signedPence,
  vatRate: vatRate.nullable(),
  ...amountFields,
});

export function linesOf<Line extends z.ZodObject>(line: Line): z.ZodArray<Line> {
  return z.array(line, 'Must be a list of lines').max(MOST_LINES, `Must be at most ${MOST_LINES} lines`);
}

export type LineFields = z.infer<typeof lineFields>;
export type PricedLine = z.infer<typeof pricedLineSchema>;
