export interface Match {
  index: number;
  length: number;
}

/** A word, a number or one symbol. Spaces and dashes only divide them. */
const PARTS = /\p{L}+|\d+|[^\s\p{Pd}]/gu;
const DOT_IN_CODE = /(?<=\p{L})\.(?=\s*\d)/gu;
const SHORT_CODE = /^\p{L}{1,2}[\s\p{Pd}]*\d/u;
const GAP = '[\\s\\p{Pd}]';

const isWord = (part: string): boolean => /\p{L}/u.test(part);
const isNumber = (part: string): boolean => /\d/.test(part);

function spelling(part: string): string {
  if (isWord(part)) return part.replace(/./gu, '$&\\p{M}*');
  return part.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
}

function between(before: string, after: string): string {
  if (isWord(before) && isNumber(after)) return `\\s*\\.?${GAP}*`;
  // "2 5" is not 25.
  return isNumber(before) && isNumber(after) ? `${GAP}+` : `${GAP}*`;
}

/**
 * Where `query` is in a page's text, whatever its case, accents, spaces and dashes. Makers write one fault code as
 * F22, F.22 or F 22, so each finds the others. pdf.js has already split accents from their letters in `text`.
 */
export function matchesIn(text: string, query: string): Match[] {
  const plain = query.normalize('NFD').replace(/\p{M}/gu, '').replace(DOT_IN_CODE, ' ').trim();
  const parts = plain.match(PARTS) ?? [];
  if (parts.length === 0) return [];
  const body = parts.map((part, at) => (at > 0 ? between(parts[at - 1] ?? '', part) : '') + spelling(part));
  // F22 is not in "page 3 of 22", and -5 is not any 5.
  const start = SHORT_CODE.test(plain) ? '(?<![\\p{L}\\p{M}])' : /^\p{Pd}\d/u.test(plain) ? '[\\p{Pd}−]' : '';
  const found = text.matchAll(new RegExp(start + body.join(''), 'giu'));
  return [...found].map((match) => ({ index: match.index, length: match[0].length }));
}
