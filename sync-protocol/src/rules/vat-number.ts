/** Having a VAT number is what makes a firm charge VAT, so "none", "n/a" and "0" must not count as one. */
export function vatNumberIn(typed: string): string {
  return /\d/.test(typed) && typed.trim() !== '0' ? typed : '';
}
