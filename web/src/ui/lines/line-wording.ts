import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import type { GridLine } from './lines.ts';

/** A line's figures, such as "2 × £42.50 at 20% VAT". */
export function lineInBrief({ quantity = 1, unitPricePence, vatRate }: GridLine): string {
  const price = formatPounds(unitPricePence);
  return (
    (quantity === 1 ? price : `${quantity} × ${price}`) + (vatRate === null ? '' : ` at ${vatRate}% VAT`)
  );
}
