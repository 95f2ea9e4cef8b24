// Other programs say which address or phone they mean with a word before or after it, as in "Home Street",
// "Phone (work)" and "POAddressLine1". Each line is a pattern for a heading's key, which has no spaces.

/** The most wanted first. An engineer needs the place of the work, and not where the bill goes. */
const QUALIFIERS = {
  site: 'site|service|property|job|installation|physical|delivery|deliverto|shipping|shipto|sa(?=address|city|region|postal)',
  main: 'main|primary',
  plain: 'customer|client|cust|tenant|contact|address\\d?(?=\\D)',
  home: 'home|personal',
  mobile: 'mobile|mob|cell',
  work: 'work|business|office|company|daytime|evening|ddi',
  billing:
    'billing|billto|invoiceto|invoice|accounts|postal|mailing|correspondence|po(?=address|city|region|postal)',
  other: 'other|alternative|alternate|alt|secondary|second|additional',
};

export type Sort = keyof typeof QUALIFIERS;

export const SORTS = Object.keys(QUALIFIERS) as Sort[];

/** Qualifiers that need no noun, what may follow them in its place, and the noun: "Mobile No", "Bill to 2". */
const IMPLIED: [qualifier: RegExp, rest: RegExp, noun: string][] = [
  [/mob|cell|ddi/, /^(?:nos?)?\d?$/, 'phone'],
  [/to$/, /^\d$/, 'address'],
];

const ENDS = [
  ...SORTS.filter((sort) => sort !== 'plain').map((sort) => ({
    sort,
    at: RegExp(`(?:${QUALIFIERS[sort]})$`),
  })),
  ...SORTS.map((sort) => ({ sort, at: RegExp(`^(?:${QUALIFIERS[sort]})`) })),
];

export interface Qualified {
  /** The key that is left. */
  noun: string;
  sort: Sort;
  /** What the columns of one address share: "billing", or "2" for "Address 2 - City". */
  place: string;
}

/** Takes the qualifiers off a key one at a time, and gives each stage from the whole key on. */
export function* unqualified(key: string): Generator<Qualified> {
  let stage: Qualified = { noun: key, sort: 'plain', place: '' };
  for (;;) {
    yield stage;
    const { noun, sort, place } = stage;
    const end = ENDS.find(({ at }) => at.test(noun));
    const word = end?.at.exec(noun)?.[0];
    if (!end || !word) return;
    const rest = noun.replace(end.at, '');
    const fuller = place + (end.sort === 'plain' ? word.replace(/\D/g, '') : word);
    const implied =
      IMPLIED.find(([qualifier, after]) => qualifier.test(fuller) && after.test(rest))?.[2] ?? '';
    stage = { noun: implied + rest, sort: sort === 'plain' ? end.sort : sort, place: fuller };
  }
}
