import type { Meaning } from './glossary.ts';

type Meanings = (Meaning | undefined)[];

/** The fields that hold each address: the customer's, and their landlord's. */
export const ADDRESSES = [['address', 'postcode'], ['landlordAddress']];

function startsAddress(meaning?: Meaning): boolean {
  return meaning?.piece === 'whole' || meaning?.piece === 'street';
}

function placed(meanings: Meanings, fields: string[]): Meanings {
  const own = meanings.map((meaning) => (fields.includes(meaning?.field.name ?? '') ? meaning : undefined));
  const startOf = (place: string): Meaning | undefined =>
    own.find((each) => startsAddress(each) && each?.place === place);
  const isOnlyPostcode = (meaning: Meaning): boolean =>
    meaning.field.name === 'postcode' && own.filter((each) => each?.field === meaning.field).length === 1;

  return meanings.map((meaning, index) => {
    if (!meaning || !own[index] || startsAddress(meaning)) return meaning;
    const start = startOf(meaning.place);
    const before = own.slice(0, index);
    const beside = before.findLast(startsAddress) ?? own.find(startsAddress);
    const partOf = ({ place, sort, preference }: Meaning): Meaning => ({
      ...meaning,
      place,
      sort,
      preference,
    });
    if (meaning.place === '') {
      const isRepeat = before.some(
        (each) => each?.place === '' && each.field === meaning.field && each.rank === meaning.rank,
      );
      return partOf((isRepeat ? beside : start) ?? beside ?? { ...meaning, preference: 0 });
    }
    // With no street of its own, "Service Area" is no address, but "Home Postcode" may complete one.
    if (start || isOnlyPostcode(meaning)) return partOf(start ?? startOf('') ?? meaning);
    return meaning.field.name === 'postcode' ? meaning : undefined;
  });
}

/** Gives each column of an address the place that it belongs to. A bare "Town" goes with the street beside it. */
export function withPlaces(meanings: Meanings): Meanings {
  return ADDRESSES.reduce(placed, meanings);
}
