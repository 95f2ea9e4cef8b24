import { foldForSearch } from './folding.ts';

// A "group" is digits that were written together, with any plus before them: +44 7700 900123 has three.

/** Fewer digits than this are an extension, a house number or a time of day. */
const FEWEST_DIGITS = 6;
const MOST_DIGITS = '0044007700900123'.length;

// A bare 44 counts only before more digits than a local number has, or 441234 would be Bedford's code.
const UK_CODE = /^(?:\+440?|00440?(?=\d)|440?(?=[1-9]\d{6,9}$))/;
const LOST_ZERO = /^(?:[1-37-9]\d{9}|[18]\d{8})$/;
const AREA_CODE_WITHOUT_ZERO = /^(?:[1-37-9]\d\d|2[03489]$)/;
const WHOLE_NUMBER = /^0[1-9]\d{8,9}$/;

/** One number, or the start of one, as it is dialled in the UK: +44 (0)7700 900123 is 07700900123. */
export function asDialled(typed: string): string {
  const digits = typed.replace(/[^\d+]/g, '');
  if (LOST_ZERO.test(digits)) return `0${digits}`;
  return digits.replace(UK_CODE, '0').replace(/^\+/, '00').replaceAll('+', '');
}

/** How many groups from `start` make a whole number that opens with a zero or the UK's code. */
function dialledLength(groups: string[], start: number): number {
  let digits = '';
  let length = 0;
  for (const [index, group] of groups.slice(start, start + MOST_DIGITS).entries()) {
    digits += group;
    if (WHOLE_NUMBER.test(digits.replace(UK_CODE, '0'))) length = index + 1;
  }
  return length;
}

/** The same for one that has lost its zero. "123 0113 496 0123" is not one: it is a house, then a number. */
function zerolessLength(groups: string[], start: number): number {
  if (!AREA_CODE_WITHOUT_ZERO.test(groups[start] ?? '')) return 0;
  let digits = '';
  let end = start;
  while (digits.length < 10 && end < groups.length && !dialledLength(groups, end)) digits += groups[end++];
  return digits.length === 10 ? end - start : 0;
}

export interface Stretch {
  groups: string[];
  /** It is a phone number, or the start of one. Other digits may be anything. */
  isPhone: boolean;
}

/** Cuts groups that were written in a row into phone numbers and what lies between them. */
export function stretchesOf(groups: string[]): Stretch[] {
  const stretches: Stretch[] = [];
  let loose: string[] = [];
  const opensNumber = (): boolean => /^[+0]/.test(loose[0] ?? '');
  const endLoose = (): void => {
    const { length } = loose.join('');
    const isPhone = opensNumber() && (loose[0] === '+44' || length >= FEWEST_DIGITS) && length <= MOST_DIGITS;
    if (loose.length > 0) stretches.push({ groups: loose, isPhone });
    loose = [];
  };
  for (let at = 0; at < groups.length;) {
    const length = dialledLength(groups, at) || (opensNumber() ? 0 : zerolessLength(groups, at));
    if (length > 0) {
      endLoose();
      stretches.push({ groups: groups.slice(at, at + length), isPhone: true });
    } else loose.push(groups[at] ?? '');
    at += length || 1;
  }
  endLoose();
  return stretches;
}

/** Each number in a phone field, as it is dialled. The field may hold several, with notes and extensions. */
export function phoneNumbers(field: string): string[] {
  const runs = foldForSearch(field).match(/(?:\+ ?)?\d[\d ().-]*/g) ?? [];
  return runs
    .flatMap((run) => stretchesOf(run.replace('+ ', '+').match(/\+?\d+/g) ?? []))
    .map(({ groups }) => asDialled(groups.join('')))
    .filter((number) => number.length >= FEWEST_DIGITS);
}

/** The numbers typed in a box that is only for phones, where any digits by themselves are part of one. */
export function numbersSought(typed: string): string[] {
  const numbers = phoneNumbers(typed);
  const folded = foldForSearch(typed);
  return numbers.length === 0 && /^[ ()+.-]*\d[\d ()+.-]*$/.test(folded) ? [asDialled(folded)] : numbers;
}

/** Whether two phone fields have a number in common. */
export function sharePhone(one: string, other: string): boolean {
  const numbers = new Set(phoneNumbers(one));
  return phoneNumbers(other).some((number) => numbers.has(number));
}
