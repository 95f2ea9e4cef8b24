import type { LineFields } from '@pilotlight/sync-protocol/records/line';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { lineAmounts, sumOf } from '@pilotlight/sync-protocol/rules/vat';
import type { Amounts, Priceable, Pricing } from '@pilotlight/sync-protocol/rules/vat';
import { counted } from '../wording.ts';

/** A line of an invoice or a quote, or a price in the price list, which has no quantity. */
export type GridLine = Omit<LineFields, 'quantity'> & { quantity?: number };

export function isBlank({ description, unitPricePence }: GridLine): boolean {
  return description.trim() === '' && unitPricePence === 0;
}

export function priced<Line extends Priceable>(lines: Line[], pricing: Pricing): (Line & Amounts)[] {
  return lines.map((line) => ({ ...line, ...lineAmounts(line, pricing) }));
}

/** A line's amount is shown in the way that its price was typed. */
export function shownPence({ netPence, totalPence }: Amounts, { pricesIncludeVat }: Pricing): number {
  return pricesIncludeVat ? totalPence : netPence;
}

/** The same price, with its VAT put on or taken off. */
export function repriced<Line extends GridLine>(line: Line, from: Pricing, to: Pricing): Line {
  return { ...line, unitPricePence: shownPence(lineAmounts({ ...line, quantity: 1 }, from), to) };
}

/** Enough to tell two people's lines apart, when both have changed them. */
export function linesInBrief(lines: LineFields[], pricing: Pricing): string {
  const whole = `${counted(lines.length, 'line')}, ${formatPounds(sumOf(priced(lines, pricing)).totalPence)}`;
  const first = lines
    .slice(0, 10)
    .map(
      (line) =>
        `${line.quantity} × ${line.description.split('\n')[0]} at ${formatPounds(line.unitPricePence)}`,
    );
  return [whole, ...first].join('\n');
}
