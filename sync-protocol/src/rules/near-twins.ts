import type { AccountDetails } from '../records/account.ts';
import { bareCodeOf, foldForSearch } from './folding.ts';
import { phoneNumbers } from './phone-numbers.ts';

export const TWIN_SIGNS = ['name', 'phone', 'email', 'address'] as const;
export type TwinSign = (typeof TWIN_SIGNS)[number];

export interface Twins<Account> {
  /** The earlier of the two in the list that was given. */
  one: Account;
  other: Account;
  same: TwinSign[];
}

type Keys = Record<TwinSign, string[]>;

const IDLE_WORDS = new Set('the and ltd limited llp plc co mr mrs ms miss dr'.split(' '));

/** Of those that share one detail, only this many are compared with the next, so that a long list stays quick. */
const MOST_COMPARED = 20;

function keysOf({ name, phone, email, address }: AccountDetails): Keys {
  const words = foldForSearch(name).split(/[^\p{L}\p{N}]+/u);
  const bareName = words.map((word) => (IDLE_WORDS.has(word) ? '' : word.replace(/s$/, ''))).join('');
  return {
    name: [bareName].filter(Boolean),
    phone: phoneNumbers(phone),
    email: [email.toLowerCase()].filter(Boolean),
    address: [bareCodeOf(address).replaceAll(',', '')].filter(Boolean),
  };
}

/** Two Mr Smiths, or two firms in one building, share one detail and differ in the rest. A phone or email is enough. */
function signsShared(one: Keys, other: Keys): TwinSign[] {
  const same = TWIN_SIGNS.filter((sign) => one[sign].some((key) => other[sign].includes(key)));
  const differing = TWIN_SIGNS.filter(
    (sign) => one[sign].length > 0 && other[sign].length > 0 && !same.includes(sign),
  );
  const isWeak = same.length === 1 && (same[0] === 'name' || same[0] === 'address');
  return isWeak && differing.length > 1 ? [] : same;
}

/** Pairs each account with the earlier one that it most looks like, if any. They are offered, and never merged by guess. */
export function nearTwins<Account extends AccountDetails>(accounts: Account[]): Twins<Account>[] {
  const seen = new Map<string, { account: Account; keys: Keys }[]>();
  return accounts.flatMap((other) => {
    const keys = keysOf(other);
    const alike = TWIN_SIGNS.flatMap((sign) => keys[sign].map((key) => `${sign} ${key}`)).flatMap((key) => {
      const earlier = seen.get(key) ?? [];
      if (earlier.length < MOST_COMPARED) seen.set(key, [...earlier, { account: other, keys }]);
      return earlier.filter(({ account }) => account !== other);
    });
    return alike
      .map((each) => ({ one: each.account, other, same: signsShared(each.keys, keys) }))
      .filter(({ same }) => same.length > 0)
      .toSorted((a, b) => b.same.length - a.same.length)
      .slice(0, 1);
  });
}
