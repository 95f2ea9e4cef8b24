import { foldText } from '@pilotlight/sync-protocol/rules/folding';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import type { ImportField, Piece } from '../kinds/importer.ts';
import { LANDLORDS_FIELDS } from './landlord-columns.ts';
import { SORTS, unqualified } from './qualifiers.ts';
import type { Qualified } from './qualifiers.ts';

export interface Meaning extends Omit<Qualified, 'noun'> {
  field: ImportField;
  piece?: Piece;
  /** Which address or phone comes first, by its number and then its qualifier. Lower is more wanted. */
  preference: number;
  /** Lower is surer, and earlier in an address. */
  rank: number;
}

export type Glossary = (heading: string) => Meaning | undefined;

/** For a column whose field is not from its heading. It comes after those whose fields are. */
export function givenMeaning(field: ImportField, index: number): Meaning {
  return { field, sort: 'plain', place: '', preference: 1000, rank: 1000 + index };
}

// Only brackets that leave the meaning alone are dropped. "(pence)" and "(landlord)" change it.
const HARMLESS_BRACKETS =
  /[([]\s*(?:£|gbp|pounds|[dmy/ .-]{6,}|y(?:es)?\s*\/\s*no?|(?:£ ?)?(?:ex|inc)\w*\.? vat|each|optional|required|1-31)\s*[)\]]/g;

export function headingKey(heading: string): string {
  return foldText(heading.slice(0, 200).normalize('NFKC'))
    .replace(HARMLESS_BRACKETS, '')
    .replace(/['’]s\b|(?<=landlord|engineer)s(?= .)| (?:ex|inc)\w*\.? vat| gbp$/g, '')
    .replace(/number|num\b|#/g, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

type Noun = Pick<Meaning, 'field' | 'piece' | 'rank'>;

function nounsOf(fields: ImportField[]): Map<string, Noun> {
  const nouns = new Map<string, Noun>();
  for (const field of fields) {
    const { pieces = [], label, name, headings } = field;
    const all = [
      ...pieces.flatMap(([piece, list]) => list.split(', ').map((heading) => ({ heading, piece }))),
      ...[label, name, restName(name), ...headings.split(', ')].map((heading) => ({
        heading,
        piece: undefined,
      })),
    ];
    for (const [rank, { heading, piece }] of all.entries()) {
      const key = headingKey(heading);
      if (!nouns.has(key)) nouns.set(key, { field, piece, rank });
    }
  }
  return nouns;
}

/** A heading is a field's own, or a noun with the qualifiers that its field takes. */
export function glossaryOf(fields: ImportField[]): Glossary {
  const nouns = nounsOf(fields);

  function qualifiedMeaning(key: string): Meaning | undefined {
    for (const { noun, sort, place } of unqualified(key)) {
      // "Phone 2 - Value" is a phone. "Phone 2 - Type" is not.
      const numbered = nouns.get(noun.replace(/\d|value$/g, ''));
      const known = nouns.get(noun) ?? (numbered?.field.isNumbered ? numbered : undefined);
      if (!known) continue;
      const { qualifiers, isNumbered } = known.field;
      const isBare = known === nouns.get(key);
      // "Phone" is surer than "Contact Phone", but "Address" and "Customer Address" are the same line.
      const rank = known.rank + (isBare || (qualifiers === 'any' && !isNumbered) ? 0 : 0.5);
      if (qualifiers === 'any') {
        const number = Number(/\d/.exec(isNumbered ? key : place)?.[0] ?? 1);
        return { ...known, rank, sort, place, preference: number * SORTS.length + SORTS.indexOf(sort) };
      }
      if (isBare || (qualifiers === 'whose' && (sort === 'plain' || sort === 'main') && !/\d/.test(place)))
        return { ...known, rank, sort: 'plain', place: '', preference: 0 };
    }
    return undefined;
  }

  function landlordsMeaning(key: string): Meaning | undefined {
    const meaning = key.startsWith('landlord') ? qualifiedMeaning(key.slice('landlord'.length)) : undefined;
    const field = fields.find(({ name }) => name === LANDLORDS_FIELDS.get(meaning?.field.name ?? ''));
    if (!meaning || !field) return undefined;
    return { ...meaning, field, rank: meaning.rank + (meaning.field.name === 'postcode' ? 100 : 0) };
  }

  return (heading) => {
    const key = headingKey(heading);
    return landlordsMeaning(key) ?? qualifiedMeaning(key);
  };
}

export function countKnown(glossary: Glossary, cells: string[]): number {
  return new Set(cells.flatMap((cell) => glossary(cell)?.field ?? [])).size;
}
