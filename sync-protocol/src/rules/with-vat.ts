import type { LineFields } from '../records/line.ts';
import { lineAmounts, share, thousandths, timesQuantity } from './vat.ts';
import type { Pricing } from './vat.ts';

/** The same line to the penny, priced with VAT. Where no unit price would give its total, it becomes one lot. */
export function withVat<Line extends LineFields>(line: Line, pricing: Pricing): Line {
  if (pricing.pricesIncludeVat || !pricing.chargesVat) return line;
  const { totalPence } = lineAmounts(line, pricing);
  const unitPricePence = share(totalPence, 1000, thousandths(line.quantity));
  if (timesQuantity(unitPricePence, line.quantity) === totalPence) return { ...line, unitPricePence };
  return {
    ...line,
    description: `${line.quantity} × ${line.description}`,
    quantity: 1,
    unitPricePence: totalPence,
  };
}
