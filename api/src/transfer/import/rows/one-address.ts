import { matchKey, splitPostcode } from '../kinds/customer-keys.ts';
import { textIn } from './entries.ts';
import type { Entries, Entry } from './entries.ts';
import { isOwnName } from './one-name.ts';

const BEYOND_THE_STREET = new Set<string | undefined>(['town', 'region']);

/** "Bill to 1" is the top of an envelope, where the name goes. */
function isAddressee(entries: Entries, line: Entry): boolean {
  const text = textIn(line);
  const isCompany = matchKey(text) === matchKey(textIn(entries.company?.[0]));
  return line.meaning.place.endsWith('to') && (isCompany || isOwnName(entries, text));
}

/** Some programs give an address both whole and in pieces. */
function isSaidInPieces(whole: Entry, lines: Entry[]): boolean {
  const startsWith = (line: Entry): boolean =>
    line.meaning.piece === 'street' &&
    line.meaning.place === whole.meaning.place &&
    textIn(whole).startsWith(textIn(line));
  return whole.meaning.piece === 'whole' && lines.some(startsWith);
}

/** Leaves these fields the entries of one address: the most wanted that has a street, or else any. */
export function settleAddress(entries: Entries, [field = '', postcode = '']: string[]): void {
  const all = entries[field] ?? [];
  const lines = all.filter((line) => !isAddressee(entries, line) && !isSaidInPieces(line, all));
  const chosen =
    lines.find(({ meaning }) => !BEYOND_THE_STREET.has(meaning.piece)) ?? lines[0] ?? entries[postcode]?.[0];
  const isChosen = ({ meaning }: Entry): boolean => meaning.place === chosen?.meaning.place;
  entries[field] = lines.filter(isChosen);
  entries[postcode] &&= entries[postcode].filter(isChosen);
}

/** An address with no column for its postcode has it at the end. */
export function takePostcode(entries: Entries, placesWithPostcodes: Set<string>): void {
  const last = entries.address?.at(-1);
  if (!last || placesWithPostcodes.has(last.meaning.place)) return;
  const [rest, postcode] = splitPostcode(textIn(last));
  if (!postcode) return;
  entries.postcode = [{ ...last, value: postcode }];
  entries.address?.splice(-1, 1, ...(rest ? [{ ...last, value: rest }] : []));
}
