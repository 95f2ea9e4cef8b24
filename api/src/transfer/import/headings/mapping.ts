import type { ImportMapping } from '@pilotlight/sync-protocol/wire/import';
import { readId } from '../cells/numbers.ts';
import { CUSTOMER_FIELDS } from '../kinds/customer-fields.ts';
import { givenMeaning, glossaryOf, headingKey } from './glossary.ts';
import type { Glossary, Meaning } from './glossary.ts';
import { landlordFieldsOf } from './landlord-columns.ts';
import { withPlaces } from './places.ts';

// A file of jobs has no fields for a landlord, but may still have the columns.
const customerGlossary = glossaryOf(CUSTOMER_FIELDS);

const CODE_OR_ANSWER = /^(?:[a-z]*-?\d+|y|n|yes|no|true|false)$/i;

interface Columns {
  headings: string[];
  /** The row above, where it groups the headings. */
  above: string[];
  samples: string[][];
}

export interface Detected {
  mapping: ImportMapping;
  /** What each column would be read as, even one that the mapping leaves out. */
  meanings: (Meaning | undefined)[];
  /** The columns that could be the landlord's or the customer's, and so fill nothing. */
  unclear: number[];
}

function meaningsOf(glossary: Glossary, { headings, above, samples }: Columns): Detected['meanings'] {
  const isGrouping = above.filter((cell) => cell.trim()).length > 1 || !above[0]?.trim();
  const surname = headings.findIndex((heading) => glossary(heading)?.piece === 'surname');
  let group = '';
  const meanings = headings.map((heading, index) => {
    group = isGrouping ? above[index]?.trim() || group : '';
    const grouped = heading.trim() ? glossary(`${group} ${heading}`) : undefined;
    const meaning =
      grouped?.place || grouped?.field.name.startsWith('landlord') ? grouped : glossary(heading);
    const texts = samples.flatMap((cells) => cells[index]?.trim() || []);
    const areAll = (like: RegExp): boolean => texts.length > 0 && texts.every((text) => like.test(text));
    if (areAll(/^\d+$/) && /^(?:customer|client)$/.test(headingKey(heading))) return glossary('customer id');
    // Account codes such as SMITH01 cannot be ids here. Names and addresses match those rows instead.
    if (meaning?.field.read === readId && areAll(/^[a-z]/i) && !/^(?:n\/a|null|none)$/i.test(texts[0] ?? ''))
      return undefined;
    const mayBeCompany = meaning?.piece === 'full name' || meaning?.field.name === 'company';
    if (mayBeCompany && surname !== -1 && areAll(CODE_OR_ANSWER)) return undefined;
    // After the surname, "Contact Name" is someone else to ring. Xero's "*ContactName" is the account, wherever it is.
    const isAfterSurname = surname !== -1 && index > surname;
    if (meaning?.piece === 'full name' && isAfterSurname && /^[^*]*contact/i.test(heading)) return undefined;
    // A bare "State" or "Region" is as often a status or a sales area.
    return meaning?.piece === 'region' && !meaning.place ? undefined : meaning;
  });

  // Beside "Surname", "Name" is the first name, unless it repeats the surname.
  const name = headings.findIndex((heading) => headingKey(heading) === 'name');
  const repeats = samples.some(
    (cells) => cells[surname]?.trim() && cells[name]?.includes(cells[surname].trim()),
  );
  const isFirstName = (heading: string): boolean =>
    glossary(heading)?.field.name === 'firstName' && !/^(?:contact|initial)/.test(headingKey(heading));
  if (name !== -1 && surname !== -1 && !repeats && !headings.some(isFirstName))
    meanings[name] = glossary('first name');

  // Among jobs, a "Title" that stands apart from the customer's name is the job's own.
  const isNamePart = (meaning?: Meaning): boolean => /^(?:first|last)Name$/.test(meaning?.field.name ?? '');
  const hasFirst = meanings.some((meaning) => meaning?.field.name === 'firstName');
  const title = meanings.findIndex((meaning) => meaning?.field.name === 'title');
  if (
    title !== -1 &&
    glossary('job id') &&
    ![title - 1, title + 1].some((at) => isNamePart(meanings[at]) && hasFirst)
  )
    meanings[title] = undefined;
  return meanings;
}

/** Where several columns could fill a field that takes one, the surest does, and the rest are ignored. */
function mappingOf(meanings: Detected['meanings']): ImportMapping {
  return meanings.map((meaning, index) => {
    if (!meaning) return null;
    const { field, rank, place, preference, piece } = meaning;
    const isBeaten = meanings.some((rival, at) => {
      if (at === index || rival?.field !== field || rival.place !== place) return false;
      if (rival.preference !== preference || (piece === 'full name' && rival.piece === 'surname'))
        return false;
      // The same heading further along is someone else's address or phone, unless the two stand together.
      const isRepeat = rival.rank === rank && at < index;
      const joins = field.joiner && !field.oneByDefault;
      return joins ? isRepeat && meanings[index - 1]?.field !== field : isRepeat || rival.rank < rank;
    });
    return isBeaten ? null : field.name;
  });
}

export function detectMapping(glossary: Glossary, columns: Columns): Detected {
  const headed = meaningsOf(glossary, columns);
  const landlords = landlordFieldsOf(
    columns.headings.map((heading, index) => {
      const meaning = headed[index] ?? customerGlossary(heading);
      const key = headingKey(heading);
      const isCustomers = meaning?.sort === 'site' || /^(?:cust|client|tenant|property)/.test(key);
      return {
        key,
        field: meaning?.field.name,
        isCustomers: isCustomers || Boolean(columns.above[index]?.trim()),
      };
    }),
  );
  const meanings = headed.map((meaning, index) => {
    const name = landlords[index];
    if (!name || name === 'unclear') return meaning;
    const twin = glossary(name);
    return twin && givenMeaning(twin.field, index);
  });
  const unclear = landlords.flatMap((name, index) => (name === 'unclear' && meanings[index] ? index : []));
  const clear = meanings.map((meaning, index) => (unclear.includes(index) ? undefined : meaning));
  return { mapping: mappingOf(withPlaces(clear)), meanings, unclear };
}
