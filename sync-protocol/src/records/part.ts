import * as z from 'zod';
import { field } from './described.ts';
import type { Visible } from './described.ts';
import { identity, moment, pence, quantity, requiredText, text } from './fields.ts';

export const partFields = z.object({
  part: field(requiredText, 'Part'),
  partNumber: field(text, 'Part Number', { kind: 'code' }),
  pricePence: field(pence, 'Price', { officeOnly: true }),
  /** Worked out from the ledger of counts and uses. Setting it records a count. */
  stock: field(quantity(-1_000_000, 1_000_000), 'Stock'),
  reorderLevel: field(quantity(0, 1_000_000).nullable(), 'Reorder Level'),
  comments: field(text, 'Comments', { kind: 'prose' }),
});

export const partSchema = partFields.extend({
  ...identity,
  /** When its stock was last counted. A use sends this back, to say which count it came after. */
  countedAt: moment,
});

export type PartFields = z.infer<typeof partFields>;
export type Part = z.infer<typeof partSchema>;
export type VisiblePart = Visible<typeof partSchema>;
