import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import { asDialled, phoneNumbers } from '@pilotlight/sync-protocol/rules/phone-numbers';

export type Naming = Partial<
  Pick<Customer, 'title' | 'firstName' | 'lastName' | 'address' | 'postcode' | 'phone' | 'email'>
>;

/** Who and where, without the case, accents, spacing and punctuation that differ from file to file. */
export interface CustomerKeys {
  name: string;
  surname: string;
  address: string;
  postcode: string;
  phone: string;
  email: string;
}

const TITLES = /^(?:(?:mr|mrs|ms|miss|mx|dr|rev|prof)\b\.? +(?:(?:&|and) +)?)+/i;
const LAST_POSTCODE = /\b([a-z]{1,2}\d[a-z\d]? *\d[a-z]{2})\W*$/i;
const PARTICLES = /^(?:(?:al|da|de|del|della|den|der|di|du|el|la|le|mac|mc|o|st|van|von)\.? +)+/i;

const MOST_WORDS = 40;
const SHORT_WORDS = new Map(
  Object.entries({
    street: 'st',
    road: 'rd',
    avenue: 'ave',
    drive: 'dr',
    close: 'cl',
    crescent: 'cres',
    place: 'pl',
    square: 'sq',
    terrace: 'terr',
  }),
);

/** A gap between digits stays, so that Flat 1, 23 is not Flat 12, 3. */
export function matchKey(text = ''): string {
  const folded = /[^ -~\n]/.test(text) ? foldText(text) : text.toLowerCase();
  const key = folded.replace(/(?<=\d)\W+(?=\d)/g, '_').replace(/[^\p{L}\p{N}_]/gu, '');
  return key || folded.trim();
}

export function splitPostcode(address: string): [rest: string, postcode: string] {
  const found = LAST_POSTCODE.exec(address);
  if (!found) return [address, ''];
  return [address.slice(0, found.index).trimEnd().replace(/,$/, ''), found[1] ?? ''];
}

/** In small letters, with no accents, punctuation or leading title. */
export function wordsOf(text: string): string[] {
  return (
    foldText(text.normalize('NFKC').replace(TITLES, ''))
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function keysOf(naming: Naming): CustomerKeys {
  const { firstName = '', lastName = '', address = '', postcode = '', phone = '', email = '' } = naming;
  const [lines, inAddress] = splitPostcode(address);
  return {
    name: matchKey(`${firstName} ${lastName}`.trim().replace(TITLES, '')),
    surname: matchKey(lastName.replace(TITLES, '')),
    address: matchKey(lines),
    postcode: (postcode || inAddress).toLowerCase().replace(/\W/g, ''),
    phone: phone && (phoneNumbers(phone)[0] ?? asDialled(phone)),
    email: email.toLowerCase().replace(/,.*/s, ''),
  };
}

/** Each word ends in a space, so that "flat 1 " is not the start of "flat 12 ". */
export function addressWords({ address = '' }: Naming): string[] {
  const words = wordsOf(splitPostcode(address)[0]);
  return words.slice(0, MOST_WORDS).map((word) => `${SHORT_WORDS.get(word) ?? word} `);
}

/** Whether two addresses differ only in short forms, and in last lines that name no flat or number. */
export function isSameHome(a: Naming, b: Naming): boolean {
  const [shorter = [], longer = []] = [a, b]
    .map(({ address = '' }) => address.split(/[,\n]/).map((line) => addressWords({ address: line }).join('')))
    .sort((one, other) => one.join('').length - other.join('').length);
  const end = longer.findIndex((_, at) => longer.slice(0, at + 1).join('') === shorter.join(''));
  return end !== -1 && !/\d|\b(?:flat|unit|floor|annexe?)\b/.test(longer.slice(end + 1).join(''));
}

export function nameWords({ firstName = '', lastName = '' }: Naming): string[] {
  return wordsOf(`${firstName} ${lastName}`.trim());
}

function isMister({ title = '', firstName, lastName = '' }: Naming): boolean | undefined {
  const titles = `${title} ${TITLES.exec(firstName || lastName)?.[0] ?? ''}`;
  const [mister, other] = [/\bmr\b/i, /\b(?:mrs|ms|miss)\b/i].map((each) => each.test(titles));
  return mister === other ? undefined : mister;
}

/** One name, in full or with initials: "Mr J Smith" is John Smith's, and "Mrs J Smith" is not Mr John Smith's. */
export function isShortOrSame(a: Naming, b: Naming): boolean {
  const [one, other] = [nameWords(a), nameWords(b)];
  const [isMr, isOtherMr] = [isMister(a), isMister(b)];
  if (one.length !== other.length || isMr === !(isOtherMr ?? isMr)) return false;
  return one.every((word, at) => {
    const twin = other[at] ?? '';
    return word === twin || (at < one.length - 1 && (word === twin[0] || twin === word[0]));
  });
}

export function hasTitle({ firstName, lastName }: Naming): boolean {
  return TITLES.test(firstName || lastName || '');
}

/** "Mr Smith" and "de la Cruz" are. A whole name or a company's in the same cell is not. */
export function isSurnameAlone({ firstName, lastName = '' }: Naming): boolean {
  return !firstName && !lastName.replace(TITLES, '').replace(PARTICLES, '').includes(' ');
}

/** "Smith", "J Smith" and "Mr John Smith" can all be John Smith. "Jane Smith" cannot. */
export function namesAgree(a: Naming, b: Naming): boolean {
  if (a.lastName === b.lastName && (a.firstName ?? '') === (b.firstName ?? '')) return true;
  const [one, other] = [keysOf(a), keysOf(b)];
  if (one.name === other.name || isShortOrSame(a, b)) return true;
  const surname = [one.surname, other.surname].find(
    (key) => one.name.endsWith(key) && other.name.endsWith(key),
  );
  if (!surname) return false;
  const first = one.name.slice(0, -surname.length);
  const second = other.name.slice(0, -surname.length);
  const isShortFor = (short: string, full: string): boolean =>
    short === '' ? one.surname === other.surname : full !== '' && full.startsWith(short);
  return isShortFor(first, second) || isShortFor(second, first);
}
