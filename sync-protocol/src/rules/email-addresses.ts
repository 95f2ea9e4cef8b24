import * as z from 'zod';

export const MOST_ADDRESSES = 10;
const LONGEST_FIELD = 1000;

/**
 * The addresses in an email field, which may hold several, or one as "Ann Ashworth <ann@example.com>".
 * It gives none if any part is not an address, so that a note in the field is never half understood.
 */
export function emailAddresses(typed: string): string[] {
  if (typed.length > LONGEST_FIELD) return [];
  const parts = typed
    .replace(/(?:"[^"]*"|[^<>,;@"])*<([^<>]*)>/g, ' $1 ')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((part) => part.replace(/^mailto:/i, ''));
  const distinct = [...new Map(parts.map((part) => [part.toLowerCase(), part])).values()];
  const isAddress = (part: string): boolean => z.regexes.html5Email.test(part) && /@.+\./.test(part);
  return distinct.length <= MOST_ADDRESSES && distinct.every(isAddress) ? distinct : [];
}
