import { vatNumberIn } from '@pilotlight/sync-protocol/rules/vat-number';

// These are printed on every invoice, where a slip cannot be mended. A doubt never stops a save.

const bare = (typed: string): string => typed.replace(/[\s./-]/g, '').toUpperCase();

/** The first seven digits are weighted from 8 down to 2. With the last two they make a multiple of 97, or 55 short of one. */
function hasSoundCheckDigits(digits: string): boolean {
  const weighted = [8, 7, 6, 5, 4, 3, 2].reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0);
  return [0, 55].some((offset) => (weighted + Number(digits.slice(7, 9)) + offset) % 97 === 0);
}

export function doubtAboutVatNumber(typed: string): string | false {
  if (typed.trim() === '') return false;
  if (!vatNumberIn(typed)) return 'That is not a VAT number, so it will be saved as none.';
  const digits = /^(?:GB|XI)?(\d{9}(?:\d{3})?)$/.exec(bare(typed))?.[1];
  if (!digits) return 'A VAT number usually has nine digits, after GB.';
  return !hasSoundCheckDigits(digits) && 'Its last two digits do not fit the rest. Check it for a slip.';
}

export function doubtAboutSortCode(typed: string): string | false {
  return !/^(?:\d{6})?$/.test(bare(typed)) && 'A sort code usually has six digits.';
}

export function doubtAboutAccountNumber(typed: string): string | false {
  return !/^(?:\d{8})?$/.test(bare(typed)) && 'An account number usually has eight digits.';
}
