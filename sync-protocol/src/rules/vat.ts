// The only arithmetic on lines. The screen, the PDF, REST and the exports all get their figures here.

export const VAT_RATES = [20, 5, 0] as const;
export type VatRate = (typeof VAT_RATES)[number];

export interface Amounts {
  netPence: number;
  vatPence: number;
  totalPence: number;
}

export interface Priceable {
  quantity: number;
  unitPricePence: number;
  /** Null until someone picks one, and at a firm with no VAT number. */
  vatRate: VatRate | null;
}

export interface Pricing {
  chargesVat: boolean;
  pricesIncludeVat: boolean;
}

export type AtRate = Amounts & { vatRate: VatRate };

export const NOTHING: Amounts = { netPence: 0, vatPence: 0, totalPence: 0 };

/** `pence * times / over`, to the nearest penny, with halves away from zero. All three are whole numbers. */
export function share(pence: number, times: number, over: number): number {
  const [top, bottom] = [BigInt(pence) * BigInt(times) * BigInt(Math.sign(over)), BigInt(Math.abs(over))];
  return Number((2n * top + (top < 0n ? -bottom : bottom)) / (2n * bottom));
}

/** A quantity has three decimals at most, so this is exact. */
export function thousandths(quantity: number): number {
  return Math.round(quantity * 1000);
}

export function timesQuantity(eachPence: number, quantity: number): number {
  return share(eachPence, thousandths(quantity), 1000);
}

export function amounts(netPence: number, vatPence: number): Amounts {
  return { netPence, vatPence, totalPence: netPence + vatPence };
}

/** A price that includes VAT keeps its total to the penny, and its net is the rest. */
export function lineAmounts(line: Priceable, { chargesVat, pricesIncludeVat }: Pricing): Amounts {
  const pence = timesQuantity(line.unitPricePence, line.quantity);
  const rate = (chargesVat && line.vatRate) || 0;
  const vatPence = share(pence, rate, pricesIncludeVat ? 100 + rate : 100);
  return amounts(pricesIncludeVat ? pence - vatPence : pence, vatPence);
}

/** Each line is rounded and then added, as Xero does it. */
export function sumOf(lines: Pick<Amounts, 'netPence' | 'vatPence'>[]): Amounts {
  return lines.reduce<Amounts>(
    (sum, line) => amounts(sum.netPence + line.netPence, sum.vatPence + line.vatPence),
    NOTHING,
  );
}

export function less(from: Amounts, taken: Amounts): Amounts {
  return amounts(from.netPence - taken.netPence, from.vatPence - taken.vatPence);
}

export function isNothing({ netPence, vatPence }: Amounts): boolean {
  return netPence === 0 && vatPence === 0;
}

/** The sum at each rate that is used, highest first. */
export function byRate(lines: (Amounts & Pick<Priceable, 'vatRate'>)[]): AtRate[] {
  return VAT_RATES.flatMap((vatRate) => {
    const atRate = lines.filter((line) => line.vatRate === vatRate);
    return atRate.length > 0 ? [{ vatRate, ...sumOf(atRate) }] : [];
  });
}
