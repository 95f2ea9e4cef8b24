/** Stock and quantities take this many decimals, for 2.5 m of pipe or 0.125 kg of flux. */
export const QUANTITY_PLACES = 3;

/** Use it after any sum of quantities, since 0.3 - 0.1 is not quite 0.2. */
export function roundQuantity(quantity: number): number {
  return Number(quantity.toFixed(QUANTITY_PLACES)) || 0;
}
