const WITH_POINT = /^(?:\d+\.?\d*|\.\d+)$/;
const IN_THOUSANDS = /^[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d*)?$/;
/** Some phones' number pads offer a comma for the point. These are the places where it cannot mean thousands. */
const WITH_COMMA = /^(?:\d+,\d{0,2}|0?,\d+)$/;
/** A number with more would be rounded as it was read. */
const MOST_DIGITS = 15;

/** Respells a typed number with digits, a point and a minus alone: 1,500 is 1500, and 2,5 is 2.5. */
export function plainNumber(typed: string): string | null {
  const unsigned = typed.trim().replace(/^[-−–]\s*/, '');
  const sign = unsigned === typed.trim() ? '' : '-';
  if (WITH_POINT.test(unsigned)) return sign + unsigned;
  if (IN_THOUSANDS.test(unsigned)) return sign + unsigned.replace(/[,\s]/g, '');
  return WITH_COMMA.test(unsigned) ? sign + unsigned.replace(',', '.') : null;
}

/** How every number box reads. Null for anything else, or for more decimals than `places`: it never rounds. */
export function parseNumber(typed: string, places = MOST_DIGITS): number | null {
  const plain = plainNumber(typed);
  if (plain === null) return null;
  const [whole = '', fraction = ''] = plain.replace('-', '').split('.');
  const decimals = fraction.replace(/0+$/, '').length;
  return decimals > places || whole.length + decimals > MOST_DIGITS ? null : Number(plain) || 0;
}
