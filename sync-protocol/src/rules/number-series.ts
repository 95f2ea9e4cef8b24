export const SERIES = ['invoice', 'credit-note', 'quote'] as const;
export type Series = (typeof SERIES)[number];

export const FIRST_NUMBERS: Record<Series, string> = {
  invoice: 'INV-0001',
  'credit-note': 'CN-0001',
  quote: 'Q-0001',
};

/** An invoice's number is its payment reference, and banks are said to carry no more of one. */
export const LONGEST_NUMBER = 18;

/** "INV-0042" is the prefix "INV-" and the count 42. */
export function splitNumber(number: string): { prefix: string; count: bigint } {
  const prefix = number.replace(/\d+$/, '');
  return { prefix, count: BigInt(number.slice(prefix.length)) };
}

export function numberAfter(number: string): string {
  const { prefix, count } = splitNumber(number);
  return prefix + String(count + 1n).padStart(number.length - prefix.length, '0');
}

/** Letter case is overlooked, as it is by banks and in some file names. */
export function prefixOf(number: string): string {
  return splitNumber(number).prefix.toUpperCase();
}

/** Leading zeros are overlooked too: INV-7 and INV-007 are one number to whoever reads them out. */
export function comesBefore(number: string, other: string): boolean {
  return prefixOf(number) === prefixOf(other) && splitNumber(number).count < splitNumber(other).count;
}
