import * as z from 'zod';
import { field } from './described.ts';
import type { Visible } from './described.ts';
import { day, flag, identity, pence, quantity, requiredText, rowId, text } from './fields.ts';

/** A line keeps the part's name and number as they were, so it outlives the inventory's entry. */
export const partLineFields = z.object({
  part: requiredText,
  partNumber: text,
  quantity: quantity(0.001, 9999),
});

const onJob = { ...identity, workReportId: rowId, authorId: rowId.nullable() };

export const partUseSchema = partLineFields.extend({
  ...onJob,
  usedOn: day,
  /** For one, on the day that it was used. A typed part has none. */
  pricePence: field(pence.nullable(), 'Price', { officeOnly: true }),
});

/** A part that an engineer has asked the office to order. It leaves stock alone. */
export const partOrderSchema = partLineFields.extend({ ...onJob, ordered: flag });

export type PartLine = z.infer<typeof partLineFields>;
export type PartUse = z.infer<typeof partUseSchema>;
export type VisiblePartUse = Visible<typeof partUseSchema>;
export type PartOrder = z.infer<typeof partOrderSchema>;

/** "2 × Burner seal (BU-10442)". */
export function partLineLabel(line: PartLine): string {
  return `${line.quantity} × ${line.part}${line.partNumber && ` (${line.partNumber})`}`;
}
