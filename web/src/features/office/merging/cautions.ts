import type { AccountFields } from '@pilotlight/sync-protocol/records/account';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { bareCodeOf, foldForSearch } from '@pilotlight/sync-protocol/rules/folding';
import { nearTwins } from '@pilotlight/sync-protocol/rules/near-twins';

type Whereabouts = Pick<Customer, 'firstName' | 'lastName' | 'address' | 'postcode'>;

const WORDS = /\p{L}{2,}/gu;
const HOUSE_NUMBERS = /\b\d+[a-z]?\b/g;
/** Enough of a word for "Ashwurth" to pass as "Ashworth". */
const START_LETTERS = 4;

const found = (text: string, pattern: RegExp): string[] => foldForSearch(text).match(pattern) ?? [];

/** What is missing from one differs from nothing. */
function differ(one: string, other: string): boolean {
  return one !== '' && other !== '' && one !== other;
}

function shareNoWord(one: string, other: string): boolean {
  const [ours = [], theirs = []] = [one, other].map((text) =>
    found(text, WORDS).map((word) => word.slice(0, START_LETTERS)),
  );
  return ours.length > 0 && theirs.length > 0 && !ours.some((word) => theirs.includes(word));
}

/** Signs that two customers are not one. A slip of the pen is none. */
export function customerCautions(one: Whereabouts, other: Whereabouts): string[] {
  const houseOf = ({ address }: Whereabouts): string => found(address, HOUSE_NUMBERS).join();
  const streetOf = ({ address }: Whereabouts): string =>
    found(address, /\p{L}{3,}/gu)
      .slice(0, 1)
      .join();
  const namesDiffer =
    shareNoWord(one.lastName, other.lastName) ||
    differ(bareCodeOf(one.firstName).charAt(0), bareCodeOf(other.firstName).charAt(0));
  const homesDiffer =
    differ(bareCodeOf(one.postcode), bareCodeOf(other.postcode)) ||
    differ(houseOf(one), houseOf(other)) ||
    (shareNoWord(streetOf(one), other.address) && shareNoWord(streetOf(other), one.address));
  return [
    ...(namesDiffer ? ['The names differ. Check that they are the same household.'] : []),
    ...(homesDiffer
      ? ['The addresses differ. A customer is one home, so someone with two homes needs two records.']
      : []),
  ];
}

export function accountCautions(one: AccountFields, other: AccountFields): string[] {
  return nearTwins([one, other]).length > 0
    ? []
    : ['Their details differ. Check that they are the same landlord or agent.'];
}
